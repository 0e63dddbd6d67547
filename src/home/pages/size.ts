import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../rules/grid.js';

/** The size of an element in pixels, kept up to date. */
export function useSize<Measured extends Element>(): [RefObject<Measured | null>, Size] {
  const ref = useRef<Measured>(null);
  const [size, setSize] = useState<Size>({ width: 0, depth: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (element === null) return undefined;
    const measure = (): void => setSize({ width: element.clientWidth, depth: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

/** The scale at which something just fits its room. */
export function fitted(thing: Size, room: Size): number {
  return Math.min(room.width / thing.width, room.depth / thing.depth);
}
