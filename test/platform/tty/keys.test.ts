import { emitKeypressEvents } from 'node:readline';
import { PassThrough } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import { listenToKeys } from '../../../src/platform/tty/screen-loop.js';

const AN_HOUR = 3_600_000;

function keyboard() {
  const stdin = Object.assign(new PassThrough(), { setRawMode: () => stdin });
  const input = vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin);
  onTestFinished(() => input.mockRestore());
  // As a prompt does.
  emitKeypressEvents(stdin, { escapeCodeTimeout: AN_HOUR });
  const keys = [];
  onTestFinished(listenToKeys(({ key, text }) => keys.push(key ?? text), vi.fn()));
  return { stdin, keys };
}

it('reads a lone Escape although a prompt has set its own wait on the input', async () => {
  const { stdin, keys } = keyboard();
  stdin.write('\u001b');
  await vi.waitFor(() => expect(keys).toEqual(['escape']), 4000);
  stdin.write('\u001b[A\r');
  await vi.waitFor(() => expect(keys).toEqual(['escape', 'up', 'enter']), 4000);
});

it.each([
  ['Option and an arrow', '\u001bb\u001bf\u001b\u001b[D\u001b[1;3C', ['left', 'right', 'left', 'right']],
  ['Option and Backspace', '\u001b\u007f', ['backspace']],
  ['Escape and a quick key', '\u001b\r\u001by\u001b\t', ['escape', 'enter', 'escape', 'y', 'escape', 'tab']],
  ['Escape and a quick Ctrl-C', '\u001b\u0003', ['escape', 'ctrl-c']],
  ['two quick Escapes', '\u001b\u001b', ['escape', 'escape']],
  ['a paste of two lines', '\u001b[200~a\tb\r\ncd\n\u001b[201~e\r', ['a', 'b', 'e', 'enter']],
])('reads %s', async (_, bytes, expected) => {
  const { stdin, keys } = keyboard();
  stdin.write(bytes);
  await vi.waitFor(() => expect(keys).toEqual(expected), 4000);
});
