import type { Language } from '../../../engine/language.js';
import type { Action } from '../../referee/moves.js';
import type { Slot } from '../../referee/slots.js';
import type { MatchView } from '../../referee/view.js';

/** What is in front of the game's own phase on this phone. */
export type Route =
  | { readonly to: 'slot'; readonly slot: Slot; readonly backTo?: Route | undefined }
  | { readonly to: 'sheet'; readonly round: number };

/** What every part of the remote is given. */
export interface PhoneProps {
  readonly lang: Language;
  readonly view: MatchView;
  /** Resolves to whether the moves were made. A refusal is shown by the remote itself. */
  readonly act: (...actions: readonly Action[]) => Promise<boolean>;
  readonly go: (detour: Route | undefined) => void;
}
