import type { VNode } from 'preact';
import { Icon, useNow } from '../../platform/browser/controls.js';
import { HOURGLASS_SECONDS } from '../referee/play/state.js';
import type { SeatView } from '../referee/play/view.js';
import { clockText } from '../words/hourglass.js';
import type { Page } from './page.js';

interface ClockProps {
  readonly deadline: number;
  readonly now: () => number;
}

function useTimeLeft({ deadline, now }: ClockProps): number {
  return Math.max(0, deadline - useNow(now));
}

function Countdown(props: ClockProps): VNode {
  const left = useTimeLeft(props);
  return (
    <b class={`countdown ${left <= HOURGLASS_SECONDS * 1000 ? 'is-short' : ''}`} role="timer">
      <Icon name="hourglass" />
      {clockText(left)}
    </b>
  );
}

/** A builder's time, by their own limit or the hourglass, whichever ends first. */
export function BuilderClock({
  page: { view, now },
  seat,
}: {
  readonly page: Page;
  readonly seat: SeatView;
}): VNode | null {
  const deadlines = [seat.deadline, view.hourglass].filter((time) => time !== null);
  const isRunning = seat.status !== 'idle' && deadlines.length > 0;
  return seat.isFrozen || isRunning ? (
    <Countdown deadline={seat.isFrozen ? 0 : Math.min(...deadlines)} now={now} />
  ) : null;
}

export function Hourglass(props: ClockProps): VNode {
  const left = useTimeLeft(props);
  const share = Math.min(1, left / (HOURGLASS_SECONDS * 1000));
  // The sand is a cone in either half.
  const [above, below] = [Math.sqrt(share), Math.sqrt(1 - share)];
  return (
    <div class="hourglass" role="timer">
      <svg viewBox="-20 -30 40 60" aria-hidden="true">
        <path class="glass" d="M-15-26C-15-8-3-6-2 0C-3 6-15 8-15 26H15C15 8 3 6 2 0C3-6 15-8 15-26Z" />
        <path class="sand" d="M0 0L-12-21H12Z" transform={`scale(${above})`} />
        <path class="sand" d="M-14 0Q0-26 14 0Z" transform={`translate(0 26) scale(${below})`} />
        {left > 0 && <path class="stream" d="M0 0V25" />}
        <path class="stand" d="M-17-27H17M-17 27H17" />
      </svg>
      <b>{Math.ceil(left / 1000)}</b>
    </div>
  );
}
