import type { ChalkInstance } from 'chalk';
import type { Language } from '../../engine/language.js';

/** All that a view knows about where its text will be shown. */
export interface RenderContext {
  readonly lang: Language;
  /** Adds no colour where there should be none. */
  readonly paint: ChalkInstance;
  readonly width: number;
  readonly height: number;
}

export type Style = (text: string) => string;
