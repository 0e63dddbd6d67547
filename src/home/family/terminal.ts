import { type Language, labelIn } from '../../engine/language.js';
import { printable } from '../../shared/text/grammar.js';
import { padded, paragraphs, sideBySide, table, widestOf, wrapped } from '../../shared/text/layout.js';
import { isContinueKey } from '../../shared/text/screen.js';
import { drawHouse } from '../art/house.terminal.js';
import { familyLines } from '../art/pieces.terminal.js';
import { verdictOf } from '../build/keys.terminal.js';
import { judgedWishLines } from '../build/panel.terminal.js';
import { EDITOR_WORDS } from '../build/words.js';
import { DRAFT_WORDS } from '../draft/words.js';
import { sizeText } from '../formats/notation.js';
import type { Move } from '../play/rulebook/moves.js';
import { seatsInTurn } from '../play/rulebook/rulebook.js';
import type { View } from '../play/rulebook/view.js';
import {
  alertOf,
  awaitedHere,
  type Handler,
  helpHint,
  hourglassSeconds,
  nameAt,
  notice,
  type PlayState,
  phaseLayout,
  playAction,
  playMoves,
  type Scene,
} from '../play/screen.terminal.js';
import { PLAY_WORDS } from '../play/words.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { SIDE_NAMES } from '../rules/names.words.js';
import { hourglassArt, wishesUnderHourglass } from './hourglass.terminal.js';

// The screens that the whole table may see.

const QUESTION_WIDTH = 24;

const goOn: Handler = (state, event, { lang }) =>
  isContinueKey(event) ? playAction(state, { move: 'go-on' }, lang) : { state };

/** Among phones the laptop first speaks only for its own players. */
function readyMoves({ hotSeat: laptop, view }: PlayState): Move[] {
  return laptop.host ? awaitedHere(laptop, view).map((by) => ({ by, move: 'ready' })) : [];
}

const gettingReady: Handler = (state, event, look) => {
  const moves = isContinueKey(event) ? readyMoves(state) : [];
  return moves.length > 0 ? playMoves(state, moves, look.lang) : goOn(state, event, look);
};

function stillAwaited(state: PlayState, lang: Language): string | undefined {
  const names = seatsInTurn(state.view).map((seat) => nameAt(state, seat));
  return state.hotSeat.host && PLAY_WORDS[lang].notReady(names);
}

export const READY: Scene = {
  update: gettingReady,
  view: (state, look) => {
    const { ready, readyAdvice, keys } = PLAY_WORDS[look.lang];
    const body = notice(ready, [readyAdvice, '', rulesLine(state.view.rules, look.lang)], look);
    const action = readyMoves(state).length > 0 ? keys.ready : keys.showWishes;
    return {
      ...phaseLayout(state, body, look, [['Enter', action], helpHint(state, look)]),
      message: stillAwaited(state, look.lang) ?? '',
    };
  },
};

export const FAMILY_IN_VIEW: Scene = {
  update: gettingReady,
  view: (state, look) => ({
    ...phaseLayout(state, familyLines(state.view.family ?? [], 'first', look, state.view.rules), look),
    message: stillAwaited(state, look.lang) ?? PLAY_WORDS[look.lang].familyInView,
  }),
};

export const FAMILY_UNDER_HOURGLASS: Scene = {
  update: (state) => ({ state }),
  view: (state, _look, window) => {
    const { family, rules } = state.view;
    const alert = alertOf(state, window);
    const room = { ...window, height: window.height - Number(alert !== undefined) };
    return [...wishesUnderHourglass(family ?? [], Math.max(1, hourglassSeconds(state)), room, rules), alert ?? ''];
  },
};

export const PAPER: Scene = {
  update: goOn,
  view: (state, look) => {
    const { lang, paint, width } = look;
    const { seats, variant, firstSeat, handSize } = state.view;
    const words = PLAY_WORDS[lang];
    const plots = seats.map(({ plot }, seat) => [
      nameAt(state, seat),
      printable([plot.code, plot.name && labelIn(plot.name, lang)].filter(Boolean).join(' ')),
      paint.dim(DRAFT_WORDS[lang].plot(sizeText(plot), SIDE_NAMES[lang][plot.road])),
    ]);
    const advice = words.paper[variant](nameAt(state, firstSeat), handSize).split('\n');
    const body = paragraphs([paint.bold(words.plots), ...table(plots)], ...advice.map((part) => wrapped(part, width)));
    return phaseLayout(state, ['', ...body], look, [['Enter', words.keys.next], helpHint(state, look)]);
  },
};

/** The last builder may be done before the sand is. */
export const LAST_BUILDER: Scene = {
  update: goOn,
  view: (state, look) => {
    const words = PLAY_WORDS[look.lang];
    const call = hourglassSeconds(state) > 0 ? words.lastBuilder : look.paint.red.bold(words.stopBuilding);
    const lines = ['', ...hourglassArt(hourglassSeconds(state), look), '', call];
    return phaseLayout(
      state,
      lines.map((line) => padded(line, look.width, 'centre')),
      look,
    );
  },
};

function questionOf({ question }: View): NonNullable<View['question']> {
  return question as NonNullable<View['question']>;
}

export const JUDGING: Scene = {
  update: (state, event, { lang }) => {
    const holds = verdictOf(event);
    const { seat, line } = questionOf(state.view);
    return holds === undefined ? { state } : playAction(state, { move: 'judge', seat, line: line.id, holds }, lang);
  },
  view: (state, look) => {
    const { yes, keys } = EDITOR_WORDS[look.lang];
    const { seat, line, house } = questionOf(state.view);
    const drawing = drawHouse(house, { ...look, width: look.width - QUESTION_WIDTH - 1 }, { cellWidth: 4 });
    const panel = { ...look, width: Math.max(QUESTION_WIDTH, look.width - widestOf(drawing) - 1) };
    const question = judgedWishLines(PLAY_WORDS[look.lang].judge(nameAt(state, seat)), line, panel);
    return phaseLayout(state, sideBySide([drawing, question], 1), look, [
      [yes, keys.yes],
      ['n', keys.no],
    ]);
  },
};
