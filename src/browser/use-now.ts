import { useEffect, useReducer } from 'preact/hooks';

/** The game's clock. The component is drawn again whenever the clock passes a multiple of `stepMs`. */
export function useNow(now: () => number, stepMs = 250): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const time = now();
  useEffect(() => {
    const timer = setTimeout(redraw, stepMs - (now() % stepMs));
    return () => clearTimeout(timer);
  });
  return time;
}
