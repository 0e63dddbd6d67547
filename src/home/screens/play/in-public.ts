import { goesOn, textOf } from '../../../common/screens/entry.js';
import type { KeyHint } from '../../../common/views/controls.js';
import { padded, paragraphs, sideBySide, table, widestOf, wrapped } from '../../../common/views/layout.js';
import type { Look } from '../../../common/views/look.js';
import { printable } from '../../../common/words/grammar.js';
import { labelIn } from '../../../engine/language.js';
import { range } from '../../../engine/lists.js';
import { stateOf } from '../../../engine/moves.js';
import { sizeText } from '../../formats/notation.js';
import { appraise } from '../../referee/work-in-progress.js';
import { builtRooms } from '../../rules/plan.js';
import { openQuestion } from '../../rules/play/course.js';
import { firstSeat, handSize } from '../../rules/play/draft.js';
import { type Game, houseOf, isDrafting } from '../../rules/play/game.js';
import { familyLines } from '../../views/client-cards.js';
import { drawHouse } from '../../views/drawing/house.js';
import { judgedWishLines } from '../../views/editor/question.js';
import { HOURGLASS_SECONDS, hourglassArt, wishesUnderHourglass } from '../../views/hourglass.js';
import { DRAFT_WORDS } from '../../words/draft.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { SIDE_NAMES } from '../../words/names.js';
import { PLAY_WORDS } from '../../words/play.js';
import { verdictOf } from '../editor/judging.js';
import { clockText } from './building.js';
import { alertOf, helpHint, nameAt, type Picture, type Scene, titleOf } from './scene.js';
import { gameOf, type Handler, made, type Play, peopleIn, timeLeft } from './state.js';
import { announcing, nextUndo } from './undoing.js';

// The screens that the whole table may see.

const QUESTION_WIDTH = 24;

const goOn: Handler = (state, event) => (goesOn(event) ? made(state, { move: 'go-on' }) : { state });

function secondsLeft({ hourglass }: Play): number {
  return hourglass?.secondsLeft ?? HOURGLASS_SECONDS;
}

function picture(state: Play, body: readonly string[], look: Look, hints?: readonly KeyHint[]): Picture {
  const words = PLAY_WORDS[look.lang];
  const title = titleOf(state, undefined, [words.phases[gameOf(state).phase]], look);
  return { title, body, hints: hints ?? [['Enter', words.keys.next]] };
}

/** A headline and some sentences in the middle of the window. */
function notice(headline: string, sentences: readonly string[], { paint, width, height }: Look): string[] {
  const lines = paragraphs(
    wrapped(headline, width).map((line) => paint.bold(line)),
    sentences.flatMap((sentence) => wrapped(sentence, width - 4)),
  );
  return [...range((height - lines.length) >> 1).map(() => ''), ...lines.map((line) => padded(line, width, 'centre'))];
}

/** Whoever put a seen tile back is named until the end. */
export function takenBackLines(state: Play, { lang }: Look): string[] {
  const counts = state.takenBack.flatMap((count, seat) => (count > 0 ? `${nameAt(state, seat)} ${count}×` : []));
  return counts.length > 0 ? ['', PLAY_WORDS[lang].takenBack(counts.join(', '))] : [];
}

export const FAMILY_IN_VIEW: Scene = {
  update: goOn,
  view: (state, look) => ({
    ...picture(state, familyLines(state.log.setup.family, 'first', look), look),
    message: PLAY_WORDS[look.lang].familyInView,
  }),
};

export const FAMILY_UNDER_HOURGLASS: Scene = {
  update: (state) => (secondsLeft(state) === 0 ? made(state, { move: 'go-on' }) : { state }),
  view: (state, _look, window) => {
    const alert = alertOf(state, window);
    const room = { ...window, height: window.height - Number(alert !== undefined) };
    return [...wishesUnderHourglass(state.log.setup.family, secondsLeft(state), room), alert ?? ''];
  },
};

export const PAPER: Scene = {
  update: goOn,
  view: (state, look) => {
    const { lang, paint, width } = look;
    const { setup } = state.log;
    const words = PLAY_WORDS[lang];
    const plots = setup.seats.map(({ plot }, seat) => [
      nameAt(state, seat),
      printable([plot.code, plot.name && labelIn(plot.name, lang)].filter(Boolean).join(' ')),
      paint.dim(DRAFT_WORDS[lang].plot(sizeText(plot), SIDE_NAMES[lang][plot.road])),
    ]);
    const advice = words.paper[setup.variant](nameAt(state, firstSeat(setup)), handSize(setup)).split('\n');
    const body = paragraphs([paint.bold(words.plots), ...table(plots)], ...advice.map((part) => wrapped(part, width)));
    return picture(state, ['', ...body], look, [['Enter', words.keys.next], helpHint(state, look)]);
  },
};

/** The last builder may be done before the sand is. */
export const LAST_BUILDER: Scene = {
  update: goOn,
  view: (state, look) => {
    const words = PLAY_WORDS[look.lang];
    const call = secondsLeft(state) > 0 ? words.lastBuilder : look.paint.red.bold(words.stopBuilding);
    const lines = ['', ...hourglassArt(secondsLeft(state), look), '', call];
    return picture(
      state,
      lines.map((line) => padded(line, look.width, 'centre')),
      look,
    );
  },
};

function isPrivate(game: Game): boolean {
  return !game.setup.isBox && peopleIn(game) > 1;
}

function builderAdvice(game: Game, name: string, { lang }: Look): string[] {
  const words = PLAY_WORDS[lang];
  const { isBox, variant, seconds } = game.setup;
  const isMending = game.phase === 'mending';
  const limit = builtRooms(houseOf(game)).length === 0 ? words.oneRoom : words.noMoreRooms;
  return [
    isMending ? words.toMend(name) : isBox ? words.toEnter(name) : words.toBuild,
    ...(isMending && seconds !== undefined ? [limit] : []),
    ...(isBox ? [words.realBox] : []),
    ...(variant === 'full' ? [isBox ? words.doorTokens : words.doorsCount] : []),
  ];
}

/** A private turn opens with Space alone, so that the last player's doubled Enter shows nothing. */
export const HANDOVER: Scene = {
  update: (state, event) => ({
    state: { ...state, isHandedOver: isPrivate(gameOf(state)) ? textOf(event) === ' ' : goesOn(event) },
  }),
  view: (state, look) => {
    const words = PLAY_WORDS[look.lang];
    const game = gameOf(state);
    const name = nameAt(state, game.seat);
    const left = timeLeft(state);
    const sentences = [
      ...(isPrivate(game) ? [words.lookAway] : []),
      ...(isDrafting(game) ? [] : builderAdvice(game, name, look)),
      ...(left === undefined ? [] : [words.timeLimit(clockText(left))]),
      ...takenBackLines(state, look),
    ];
    if (!isPrivate(game)) return picture(state, notice(words.yourTurn(name), sentences, look), look);
    const hints: KeyHint[] = [[EDITOR_WORDS[look.lang].space, words.iAm(name)]];
    return picture(state, notice(words.passTo(name), sentences, look), look, hints);
  },
};

export const BOT_AT_WORK: Scene = {
  hasOwnKeys: true,
  update: (state) => ({ state }),
  view: (state, look) =>
    picture(state, notice(PLAY_WORDS[look.lang].botBuilds(nameAt(state, gameOf(state).seat)), [], look), look, []),
};

export const ANNOUNCING: Scene = {
  hasOwnKeys: true,
  update: announcing,
  view: (state, look) => {
    const words = PLAY_WORDS[look.lang];
    const { keys } = EDITOR_WORDS[look.lang];
    const next = nextUndo(state);
    const sentences = next?.seen ? [words.seen[next.seen](nameAt(state, stateOf(next.log).seat))] : [];
    return picture(state, notice(words.undoing, sentences, look), look, [
      ['Enter', words.keys.takeBack],
      ['Esc', keys.cancel],
    ]);
  },
};

export const JUDGING: Scene = {
  update: (state, event) => {
    const holds = verdictOf(event);
    return holds === undefined ? { state } : made(state, { move: 'judge', holds });
  },
  view: (state, look) => {
    const { yes, keys } = EDITOR_WORDS[look.lang];
    const game = gameOf(state);
    const wish = openQuestion(houseOf(game));
    const { plan } = appraise(houseOf(game), game.setup.variant === 'full', []);
    const drawing = drawHouse(plan, { ...look, width: look.width - QUESTION_WIDTH - 1 }, { cellWidth: 4 });
    const panel = { ...look, width: Math.max(QUESTION_WIDTH, look.width - widestOf(drawing) - 1) };
    const question = wish ? judgedWishLines(PLAY_WORDS[look.lang].judge(nameAt(state, game.seat)), wish, panel) : [];
    return picture(state, sideBySide([drawing, question], 1), look, [
      [yes, keys.yes],
      ['n', keys.no],
    ]);
  },
};
