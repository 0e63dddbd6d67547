import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { KeyName } from '../common/screens/screen.js';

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

function pressesOf({ name = '', sequence = '', ctrl, shift, meta }: Key): KeyPress[] {
  // Escape and a quick key after it arrive as one.
  if (meta && sequence.length === 2 && sequence.charCodeAt(1) > 0x1f && name !== 'backspace') {
    return [
      { type: 'key', key: 'escape' },
      { type: 'text', text: sequence.charAt(1) },
    ];
  }
  if (name === 'tab' && shift) return [{ type: 'key', key: 'shift-tab' }];
  const key = NAMED_KEYS.find((known) => known === (name === 'return' ? 'enter' : name));
  if (key) return [{ type: 'key', key }];
  if (ctrl) return [{ type: 'key', key: `ctrl-${name}` }];
  return /^\P{Cc}+$/u.test(sequence) ? [{ type: 'text', text: sequence }] : [];
}

/** Reports each key as it is pressed, until the returned function is called. Ctrl-C is a key like any other. */
export function listenToKeys(onPress: (press: KeyPress) => void, onClosed: () => void): () => void {
  const { stdin } = process;
  const onKeypress = (_text: unknown, key: Key): void => pressesOf(key).forEach(onPress);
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
