import { clipped } from '../shared/text/layout.js';
import type { RenderContext } from '../shared/text/render.js';

const CSI = '\u001b[';
/** The alternate screen, which has no scrollback, with no cursor and no wrapping, and with pasted text marked. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?2004h`;
const LEAVE = `${CSI}0m${CSI}?2004l${CSI}?7h${CSI}?25h${CSI}?1049l`;

export interface Display {
  readonly show: (lines: readonly string[], look: RenderContext) => void;
  /** Leaves the terminal as it was. */
  readonly close: () => void;
}

/** Takes over the window. Only the lines that changed are written, in one piece, so nothing flickers. */
export function openDisplay(): Display {
  let shown: readonly string[] = [];
  let size = '';
  const send = (text: string): void => void process.stdout.write(text);

  const show: Display['show'] = (lines, { width, height }) => {
    // A terminal moves text about when it is resized.
    if (size !== `${width}x${height}`) shown = [];
    size = `${width}x${height}`;
    const next = Array.from({ length: height }, (_, row) => clipped(lines[row] ?? '', width));
    const changes = next.map((line, row) => (line === shown[row] ? '' : `${CSI}${row + 1};1H${CSI}2K${line}`)).join('');
    shown = next;
    if (changes !== '') send(`${CSI}?2026h${changes}${CSI}?2026l`);
  };
  const close = (): void => {
    process.off('exit', close);
    // Some terminals copy the alternate screen into the scrollback on leaving it.
    send(shown.map((_, row) => `${CSI}${row + 1};1H${CSI}2K`).join('') + LEAVE);
  };

  process.on('exit', close);
  send(ENTER);
  return { show, close };
}

export function ringBell(): void {
  process.stdout.write('\u0007');
}
