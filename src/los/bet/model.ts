import type { Language } from '../../engine/language.js';
import { type Race, raceOf } from '../art/race.js';
import { namedPlayer, type Offer, type PlayerOffer } from '../play/model.js';
import type { MatchView } from '../play/view.js';
import { BET_WORDS } from './words.js';

export interface BetModel {
  readonly prompt: string;
  /** What the bet does. Empty when none is asked for. */
  readonly explanation: string;
  /** How to play, before the first round. Empty later. */
  readonly advice: string;
  readonly race: Race;
  /** Those who can be bet on. None once the bet is placed, or without a narrator. */
  readonly bets: readonly PlayerOffer[];
  /** It follows the bet. Players who deal their own cards start by themselves. */
  readonly start: Offer | undefined;
}

/** Before the deal: the narrator's bet, and then the start of the poem. */
export function betModel(view: MatchView, lang: Language): BetModel {
  const words = BET_WORDS[lang];
  const { game, narrator, present } = view;
  const isBetting = view.phase === 'bet' && narrator !== null;
  const candidates = isBetting ? present.filter((player) => view.order.includes(player)) : [];
  return {
    prompt: isBetting ? words.askBet(namedPlayer(game, narrator).name) : words.ready,
    explanation: isBetting ? words.betExplained : '',
    advice: view.round === 0 ? words.howToPlay : '',
    race: raceOf(game),
    bets: candidates.map((player) => ({ ...namedPlayer(game, player), action: { move: 'bet', player } })),
    start: view.isBox ? undefined : { label: words.start, action: { move: 'start' } },
  };
}
