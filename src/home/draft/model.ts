import type { Language } from '../../engine/language.js';
import { itemAt, sumOf } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { BACK_NAMES, shownSize } from '../art/words.js';
import { tileSummary } from '../build/words.js';
import { isAwaited, nameAt, type OfferedAction, refusalText, statusText, waitingText } from '../play/model.js';
import { tilesInHand } from '../play/rulebook/draft.js';
import type { Action } from '../play/rulebook/moves.js';
import { BACKS, type DraftTurn, type Pile, type TileBack } from '../play/rulebook/state.js';
import type { OwnView, View } from '../play/rulebook/view.js';
import { PLAY_WORDS } from '../play/words.js';
import { type Back, KINDS } from '../rules/kinds.js';
import { SIDE_NAMES } from '../rules/names.words.js';
import type { Plan } from '../rules/plan.js';
import { areaOf, type Tile } from '../rules/tile.js';
import { DRAFT_WORDS } from './words.js';

// What the draft shows and offers: the tiles on the table, a player's turn, their hand and their discards.

export interface PileChoice {
  readonly pile: Pile;
  readonly size: string;
  /** For a screen reader. */
  readonly description: string;
  readonly advice: string;
  readonly action: Action;
}

export interface DiscardChoice {
  readonly tile: Tile;
  readonly advice: string;
  readonly action: Action;
}

/** The piles that have backs of one colour. */
export interface PileGroup {
  readonly back: Back;
  readonly colour: string;
  /** The sorts of room that have this back. */
  readonly rooms: string;
  readonly piles: readonly PileChoice[];
}

/** All that can be taken. */
export interface SupplyModel {
  readonly groups: readonly PileGroup[];
  readonly discardsTitle: string;
  readonly discards: readonly DiscardChoice[];
}

function colourOf(back: Back, lang: Language): string {
  return DRAFT_WORDS[lang].back(BACK_NAMES[lang][back]);
}

/** "4×3, blue back". */
function backText(tile: TileBack, lang: Language): string {
  return `${shownSize(tile)}, ${colourOf(tile.back, lang)}`;
}

function pileChoice(pile: Pile, lang: Language): PileChoice {
  const { count, ...back } = pile;
  return {
    pile,
    size: shownSize(pile),
    description: `${backText(pile, lang)}: ${PLAY_WORDS[lang].tiles(count)}`,
    advice: DRAFT_WORDS[lang].pileAdvice(count),
    action: { move: 'take', pile: back },
  };
}

export function supplyModel({ piles, discarded }: View, lang: Language): SupplyModel {
  const words = DRAFT_WORDS[lang];
  const groups = BACKS.map((back) => ({
    back,
    colour: colourOf(back, lang),
    rooms: words.backs[back],
    piles: piles.filter((pile) => pile.back === back).map((pile) => pileChoice(pile, lang)),
  }));
  return {
    groups: groups.filter((group) => group.piles.length > 0),
    discardsTitle: `${words.discarded} (${discarded.length})`,
    discards: discarded
      .toSorted((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind))
      .map((tile) => ({ tile, advice: words.salvageAdvice, action: { move: 'salvage', tile: String(tile.code) } })),
  };
}

function turnText(view: View, turn: DraftTurn, lang: Language): string {
  const { take, pass } = DRAFT_WORDS[lang].turns;
  const name = nameAt(view, turn.seat);
  if (turn.move === 'pass') return pass(name);
  if (turn.move === 'salvage') return take(name, printable(tileSummary(turn.tile, lang)));
  return take(name, turn.tile ? printable(tileSummary(turn.tile, lang)) : backText(turn.pile, lang));
}

/** The last round of turns as everyone saw them. A player is told only of those since their own. */
export function recentTurns(view: View, lang: Language): string[] {
  const round = view.turns.slice(-view.seats.length);
  const since = round.slice(round.findLastIndex(({ seat }) => seat === view.own?.seat) + 1);
  return since.map((turn) => turnText(view, turn, lang));
}

export interface HandModel {
  readonly title: string;
  readonly tiles: readonly Tile[];
  /** How much of the plot the tiles would cover. */
  readonly area: string;
  readonly plot: string;
}

function areaText(tiles: readonly Tile[], { plot }: Plan, lang: Language): string {
  return DRAFT_WORDS[lang].area(sumOf(tiles, areaOf), areaOf(plot));
}

export function handModel({ house }: OwnView, lang: Language): HandModel {
  const words = DRAFT_WORDS[lang];
  const tiles = tilesInHand(house);
  return {
    title: `${words.yourTiles} (${tiles.length})`,
    tiles,
    area: areaText(tiles, house, lang),
    plot: words.plot(shownSize(house.plot), SIDE_NAMES[lang][house.plot.road]),
  };
}

export interface PassChoice extends OfferedAction {
  readonly warning: string;
  /** Why the player may not pass yet. */
  readonly refusal: string | undefined;
}

export interface PickModel {
  readonly title: string;
  readonly isTurn: boolean;
  readonly status: string;
  /** What to know before choosing, if anything. */
  readonly advice: string | undefined;
  /** Only in the second wave, until the player has passed. */
  readonly pass: PassChoice | undefined;
}

export function pickModel(view: View, own: OwnView, lang: Language): PickModel {
  const words = DRAFT_WORDS[lang];
  const isTurn = isAwaited(view, own.seat);
  const status = (yours: string): string => (isTurn ? yours : statusText(view, lang));
  if (view.phase === 'first-wave') {
    const held = tilesInHand(own.house).length;
    const firstAdvice = view.isOpenDraft ? words.onlyBacksInOpen : words.onlyBacks;
    const title = words.pick(Math.min(held + 1, view.handSize), view.handSize);
    return {
      title,
      isTurn,
      status: status(words.yourPick),
      advice: held === 0 ? firstAdvice : undefined,
      pass: undefined,
    };
  }
  const refusal = own.mayPass ? undefined : refusalText('nothing-to-build', lang);
  const { hasPassed } = itemAt(view.seats, own.seat);
  return {
    title: PLAY_WORDS[lang].phases[view.phase],
    isTurn,
    status: status(words.yourLatePick),
    advice: hasPassed ? undefined : (refusal ?? words.salvageAdvice),
    pass: hasPassed ? undefined : { label: words.pass, action: { move: 'pass' }, warning: words.passAdvice, refusal },
  };
}

export interface DiscardsModel {
  readonly title: string;
  readonly status: string;
  readonly advice: string;
  readonly tiles: readonly { readonly tile: Tile; readonly isMarked: boolean }[];
  /** What a marked tile is labelled with. */
  readonly mark: string;
  /** How much of the plot the other tiles would cover. */
  readonly area: string;
  /** Undefined once the player has chosen. */
  readonly confirm: OfferedAction | undefined;
}

/** `marked` has the codes of the tiles that the player has marked so far. */
export function discardsModel(view: View, own: OwnView, marked: readonly string[], lang: Language): DiscardsModel {
  const words = DRAFT_WORDS[lang];
  const isChoosing = isAwaited(view, own.seat);
  const tiles = [...tilesInHand(own.house), ...own.discards];
  const going = isChoosing ? tiles.filter(({ code }) => marked.includes(String(code))) : own.discards;
  const kept = tiles.filter((tile) => !going.includes(tile));
  const action = { move: 'discard', tiles: going.map(({ code }) => String(code)) } as const;
  return {
    title: PLAY_WORDS[lang].phases.discards,
    status: isChoosing ? words.yourDiscards : waitingText(view, lang),
    advice: `${words.discardAdvice} ${words.unusedCost(view.rules.points.unused)}`,
    tiles: tiles.map((tile) => ({ tile, isMarked: going.includes(tile) })),
    mark: words.marked,
    area: areaText(kept, own.house, lang),
    confirm: isChoosing ? { label: words.discards(going.length), action } : undefined,
  };
}

export function withDiscardToggled(marked: readonly string[], { code }: Tile): string[] {
  return marked.includes(String(code)) ? marked.filter((other) => other !== code) : [...marked, String(code)];
}
