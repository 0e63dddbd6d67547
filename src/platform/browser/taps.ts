// A tap counts only if it was aimed at what it hits. Time decides that, since iOS reports every tap as a first one.

/** Longer than a double tap, and about as long as it takes to notice a change and hold a finger back. */
const SETTLE_MS = 500;
/** What is drawn this soon after a tap, or after the host's answer to it, is that tap's own result. */
const RESULT_MS = 250;
/** How far the second of two taps strays, in pixels. */
const SAME_SPOT = 24;

const CONTROLS = 'button, [role=button], [data-meaning], dialog';

interface Look {
  readonly meaning: string;
  readonly box: DOMRect;
}

interface Change {
  readonly time: number;
  /** The player expects it, so a tap elsewhere may follow at once. */
  readonly isExpected: boolean;
  /** The controls that changed, each with its earlier place if it has only moved. */
  readonly controls: ReadonlyMap<Element, DOMRect | undefined>;
}

interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  readonly control: Element;
  readonly meaning: string;
}

let isGuarding = false;
let changes: readonly Change[] = [];
let lastTap: Tap | undefined;
let pressedAt: number | undefined;
let expectedUntil = 0;

function meaningOf(control: Element): string {
  const own = control.getAttribute('data-meaning') ?? control.getAttribute('aria-label') ?? control.textContent;
  const around = control.parentElement?.closest('[data-meaning]');
  return around ? `${meaningOf(around)}\n${own}` : String(own);
}

/** The controls that a finger can reach now. */
function looks(): Map<Element, Look> {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const all = dialog ? [dialog, ...dialog.querySelectorAll(CONTROLS)] : [...document.querySelectorAll(CONTROLS)];
  const usable = all.filter((control) => !control.closest(':disabled, [inert]'));
  return new Map(
    usable.map((control) => [control, { meaning: meaningOf(control), box: control.getBoundingClientRect() }]),
  );
}

/** Draws, and notes what that did to the controls. Looking just before and after leaves out scrolling and animations. */
export function drawWatched(draw: () => void): void {
  const isExpected = performance.now() < expectedUntil;
  const before = looks();
  draw();
  const controls = new Map<Element, DOMRect | undefined>();
  for (const [control, { meaning, box }] of looks()) {
    const old = before.get(control);
    if (old?.meaning !== meaning) controls.set(control, undefined);
    else if (JSON.stringify(old.box) !== JSON.stringify(box)) controls.set(control, old.box);
  }
  const time = performance.now();
  const recent = changes.filter((change) => change.time > (pressedAt ?? time) - SETTLE_MS);
  changes = controls.size > 0 ? [...recent, { time, isExpected, controls }] : recent;
}

/** Says whether what is drawn next comes of the player's own action, or of someone else's. */
export function expectChange(isExpected: boolean): void {
  expectedUntil = isExpected ? performance.now() + RESULT_MS : 0;
}

export function guardTaps(): void {
  isGuarding = true;
  const on = (type: string, listener: (event: Event) => void): void => addEventListener(type, listener, true);
  on('pointerdown', ({ timeStamp }) => (pressedAt = timeStamp));
  for (const type of ['pointerup', 'click', 'keydown', 'input']) on(type, () => expectChange(true));
  // Not captured, so that it comes after the control's own handler.
  for (const type of ['click', 'pointercancel', 'keydown']) addEventListener(type, () => (pressedAt = undefined));
}

function isAimed({ time, x, y, control, meaning }: Tap): boolean {
  const isSameControl = control === lastTap?.control && meaning === lastTap.meaning;
  if (isSameControl && control.closest('[data-repeatable]')) return true;
  const isSameSpot = lastTap !== undefined && Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT;
  if (lastTap && (isSameControl || isSameSpot) && time - lastTap.time < SETTLE_MS) return false;
  return changes.every((change) => {
    if (time - change.time >= SETTLE_MS || !change.controls.has(control)) return true;
    const old = change.controls.get(control);
    const wasUnderFinger = old !== undefined && x >= old.left && x <= old.right && y >= old.top && y <= old.bottom;
    return wasUnderFinger || (change.isExpected && !isSameSpot);
  });
}

/** Whether to act on a click, or on the end of a press. One that is not to be acted on has its default prevented. */
export function takesTap(event: MouseEvent): boolean {
  const control = event.target instanceof Element ? (event.target.closest(CONTROLS) ?? event.target) : undefined;
  if (!isGuarding || control === undefined) return true;
  // A key has no spot of its own.
  const box = event.clientX === 0 && event.clientY === 0 ? control.getBoundingClientRect() : undefined;
  const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [event.clientX, event.clientY];
  const tap = { time: pressedAt ?? event.timeStamp, x, y, control, meaning: meaningOf(control) };
  const isTaken = isAimed(tap);
  if (isTaken) lastTap = { ...tap, time: event.timeStamp };
  else event.preventDefault();
  return isTaken;
}
