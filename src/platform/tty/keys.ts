import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { KeyName } from '../../shared/text/screen.js';

export type KeyPress =
  { readonly type: 'key'; readonly key: KeyName } | { readonly type: 'text'; readonly text: string };

const NAMED_KEYS: readonly KeyName[] = [
  'up',
  'down',
  'left',
  'right',
  'home',
  'end',
  'pageup',
  'pagedown',
  'enter',
  'escape',
  'backspace',
  'delete',
  'tab',
];

/** How long a lone Escape waits to see whether it begins an arrow key's code. */
const ESCAPE_WAIT_MS = 30;
const ESCAPE = '\u001b';
/** Node does not name it when it follows an Escape. */
const CTRL_C = '\u0003';

/** What a Mac's terminal sends after an Escape for Option and an arrow, or Option and Delete. */
const OPTION_KEYS: Readonly<Record<string, KeyName>> = { b: 'left', f: 'right', d: 'delete', '\u007f': 'backspace' };

function pressesOf(pressed: Key): KeyPress[] {
  const { name = '', sequence = '', ctrl, shift } = pressed;
  const [first, second, ...more] = sequence;
  if (first === ESCAPE && second !== undefined && more.length === 0) {
    const key = OPTION_KEYS[second];
    // Otherwise it is Escape and a quick key after it, which arrive as one.
    return key
      ? [{ type: 'key', key }]
      : [{ type: 'key', key: 'escape' }, ...pressesOf({ ...pressed, sequence: second })];
  }
  if (name === 'tab' && shift) return [{ type: 'key', key: 'shift-tab' }];
  const key = NAMED_KEYS.find((known) => known === (name === 'return' ? 'enter' : name));
  if (key) return [{ type: 'key', key }];
  if (sequence === CTRL_C) return [{ type: 'key', key: 'ctrl-c' }];
  if (ctrl) return [{ type: 'key', key: `ctrl-${name}` }];
  return /^\P{Cc}+$/u.test(sequence) ? [{ type: 'text', text: sequence }] : [];
}

/** Of pasted text only the first line's characters count, so that nothing in it acts as Enter or as a command. */
function withoutPastedKeys(onPress: (press: KeyPress) => void): (key: Key) => void {
  let paste: 'none' | 'first-line' | 'rest' = 'none';
  return (key) => {
    if (key.name === 'paste-start') paste = 'first-line';
    else if (key.name === 'paste-end') paste = 'none';
    else if (paste === 'first-line' && (key.name === 'return' || key.name === 'enter')) paste = 'rest';
    else {
      for (const press of pressesOf(key)) {
        // Ctrl-C gets through, in case the end of a paste never comes.
        const isAllowed = press.type === 'text' ? paste !== 'rest' : paste === 'none' || press.key === 'ctrl-c';
        if (isAllowed) onPress(press);
      }
    }
  };
}

/** Reports each key as it is pressed, until the returned function is called. Ctrl-C is a key like any other. */
export function listenToKeys(onPress: (press: KeyPress) => void, onClosed: () => void): () => void {
  const { stdin } = process;
  const onKey = withoutPastedKeys(onPress);
  const onKeypress = (_text: unknown, key: Key): void => onKey(key);
  // A stream gets only one decoder of keys, and after a prompt that of standard input is inquirer's, with a long wait.
  const keys = new PassThrough();
  emitKeypressEvents(keys, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  keys.on('keypress', onKeypress);
  stdin.setRawMode(true).on('end', onClosed).on('error', onClosed).pipe(keys);
  // The error listener stays: leaving raw mode fails when the terminal is gone.
  return () => {
    keys.off('keypress', onKeypress);
    stdin.unpipe(keys).off('end', onClosed).setRawMode(false).pause();
  };
}
