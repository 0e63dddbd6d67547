import type { Language } from '../../engine/language.js';
import { type OfferedAction, waitingText } from '../play/model.js';
import { HOURGLASS_SECONDS } from '../play/rulebook/state.js';
import type { View } from '../play/rulebook/view.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { FAMILY_WORDS } from './words.js';

/** The wait until all are ready. The first game shows the family meanwhile; the full game only afterwards. */
export interface FamilyModel {
  /** Only while the family is still hidden. */
  readonly question: string | undefined;
  readonly advice: string;
  readonly rules: string;
  readonly waiting: string;
  /** For a seat that the game waits for. */
  readonly ready: OfferedAction;
  /** The label of the undo, for a seat that is ready. */
  readonly notReady: string;
  /** For the table. */
  readonly start: OfferedAction;
}

export function familyModel(view: View, lang: Language): FamilyModel {
  const words = FAMILY_WORDS[lang];
  return {
    question: view.family ? undefined : words.isEveryoneReady,
    advice: view.family ? words.staysShown : words.willShow(HOURGLASS_SECONDS),
    rules: rulesLine(view.rules, lang),
    waiting: waitingText(view, lang),
    ready: { label: words.ready, action: { move: 'ready' } },
    notReady: words.notReady,
    start: { label: words.startAnyway, action: { move: 'go-on' } },
  };
}

/** The full game's family, while it is in view. */
export interface WishesModel {
  readonly advice: string;
  /** For anyone, once the sand has run out. */
  readonly hide: OfferedAction | undefined;
}

/** Undefined while the game is still getting ready. */
export function wishesModel({ phase, variant, hourglass }: View, lang: Language): WishesModel | undefined {
  const words = FAMILY_WORDS[lang];
  if (phase !== 'family' || variant !== 'full') return undefined;
  return hourglass === null
    ? { advice: words.mayHide, hide: { label: words.hide, action: { move: 'hide-wishes' } } }
    : { advice: words.remember, hide: undefined };
}
