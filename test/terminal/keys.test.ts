import { emitKeypressEvents } from 'node:readline';
import { PassThrough } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import { listenToKeys } from '../../src/terminal/keys.js';

const AN_HOUR = 3_600_000;

it('reads a lone Escape although a prompt has set its own wait on the input', async () => {
  const stdin = Object.assign(new PassThrough(), { setRawMode: () => stdin });
  const input = vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin);
  onTestFinished(() => input.mockRestore());
  emitKeypressEvents(stdin, { escapeCodeTimeout: AN_HOUR });
  const keys = [];
  onTestFinished(listenToKeys(({ key }) => keys.push(key), vi.fn()));

  stdin.write('\u001b');
  await vi.waitFor(() => expect(keys).toEqual(['escape']), 4000);
  stdin.write('\u001b[A\r');
  await vi.waitFor(() => expect(keys).toEqual(['escape', 'up', 'enter']), 4000);
});
