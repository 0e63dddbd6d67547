import type { LobbySeat } from '../../shared/lobby/protocol.js';
import { holderText } from '../../shared/lobby/terminal.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { padded, paragraphs, table, wrapped } from '../../shared/text/layout.js';
import type { KeyHint, RenderContext } from '../../shared/text/render.js';
import { isContinueKey, isKey, textOf } from '../../shared/text/screen.js';
import { builderAdvice } from '../build/turn.terminal.js';
import { EDITOR_WORDS } from '../build/words.js';
import { recentTurns } from '../draft/model.js';
import { DRAFT_WORDS } from '../draft/words.js';
import { hourglassArt, hourglassBar } from '../family/hourglass.terminal.js';
import {
  afterUndoOf,
  extrasOf,
  heldBy,
  isPrivate,
  mustBegin,
  ON_PHASE,
  type PlayState,
  playAction,
  withFocus,
  withWarning,
} from './hot-seat.terminal.js';
import {
  absenceText,
  builderTime,
  type HurryModel,
  hurryModel,
  lastBuilderModel,
  nameAt,
  type OfferedAction,
  paperModel,
  refusalText,
  seatProgress,
  statusText,
  takenBackNotes,
  undoWarnings,
  waitingText,
} from './model.js';
import { movesToUndo, undoForAll } from './rulebook/rulebook.js';
import { isBuilding } from './rulebook/state.js';
import { helpHint, hourglassSeconds, notice, phaseLayout, type Scene, styled } from './screen.terminal.js';
import { HOT_SEAT_WORDS, PLAY_WORDS } from './words.js';

// The screens that the whole table may see between the players' own.

/** Shows nothing private. A private turn opens with Space alone, so that the last player's doubled Enter shows nothing. */
export function handoverScene(seat: number): Scene {
  return {
    update: (state, event, { lang }) => {
      const { view, hotSeat } = state;
      if (!(isPrivate(view) ? textOf(event) === ' ' : isContinueKey(event))) return { state };
      const isRefused = mustBegin(view, seat) && !hotSeat.game.play([{ by: 'table', move: 'begin', seat }]).ok;
      return isRefused ? withWarning(state, refusalText('paused', lang)) : { state: heldBy(state, seat) };
    },
    view: (state, ctx) => {
      const { lang } = ctx;
      const words = HOT_SEAT_WORDS[lang];
      const { view } = state;
      const name = nameAt(view, seat);
      const sentences = [
        ...(isPrivate(view) ? [words.lookAway] : []),
        ...(isBuilding(view) ? builderAdvice(state, seat, lang) : []),
        ...takenBackNotes(view, extrasOf(state), lang).flatMap((note) => ['', note]),
      ];
      if (!isPrivate(view)) return phaseLayout(state, notice(words.yourTurn(name), sentences, ctx), ctx);
      const hints: KeyHint[] = [[EDITOR_WORDS[lang].space, words.iAm(name)]];
      return phaseLayout(state, notice(words.passTo(name), sentences, ctx), ctx, hints);
    },
  };
}

/** An arrow marks those whom the game waits for. */
function seatLines({ view, hotSeat }: PlayState, lobbySeats: readonly LobbySeat[], ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const rows = lobbySeats.map((lobbySeat, seat) => {
    const { name, isAwaited, isFinished, count = '', state = '', hasClock } = seatProgress(view, seat, lang);
    const time = hasClock ? builderTime(view, seat, hotSeat.game.now()) : undefined;
    const note = isFinished ? paint.green(`✓ ${state}`) : (time?.text ?? paint.red(state));
    return [isAwaited ? paint.bold(`› ${name}`) : `  ${name}`, count, note, holderText(lobbySeat, ctx)];
  });
  return table(rows);
}

/** Different keys, so that a doubled or late `h` does not hand a house in. */
function hurryKeys(hurry: HurryModel | undefined): Map<string, OfferedAction> {
  const offers = { h: hurry?.turnHourglass, d: hurry?.goOnWithout?.[0] };
  return new Map(Object.entries(offers).flatMap(([key, offer]) => (offer ? [[key, offer]] : [])));
}

/** While the game waits only for bots and phones. With phones it shows what the TV does. */
export const WAITING: Scene = {
  update: (state, event, { lang }) => {
    const offer = hurryKeys(hurryModel(state.view, lang)).get(textOf(event));
    return offer ? playAction(state, offer.action, lang) : { state };
  },
  view: (state, ctx) => {
    const { lang, paint, width } = ctx;
    const { view, hotSeat } = state;
    if (hotSeat.host === undefined) return phaseLayout(state, notice(waitingText(view, lang), [], ctx), ctx, []);
    const { keys, absent } = HOT_SEAT_WORDS[lang];
    const { seats } = hotSeat.host.lobby();
    const hurry = hurryModel(view, lang);
    const turns = recentTurns(view, lang).map((turn) => `  ${turn}`);
    const body = paragraphs(
      [...styled(statusText(view, lang), paint.bold, width), ...(hurry ? wrapped(hurry.text, width) : [])],
      view.hourglass === null ? [] : [hourglassBar(hourglassSeconds(state), ctx)],
      seatLines(state, seats, ctx),
      turns.length > 0 ? [paint.dim(DRAFT_WORDS[lang].lastTurns), ...turns] : [],
      takenBackNotes(view, extrasOf(state), lang),
    );
    const hints: KeyHint[] = [...hurryKeys(hurry)].map(([key, { label }]) => [key, label]);
    const away = seats.flatMap((lobbySeat, seat) => (absenceText(lobbySeat, lang) ? nameAt(view, seat) : []));
    return {
      ...phaseLayout(state, ['', ...body], ctx, [...hints, ['^P', keys.pause]]),
      message: away.length > 0 ? paint.red(absent(away)) : '',
    };
  },
};

export const PAPER: Scene = {
  update: (state, event, { lang }) =>
    isContinueKey(event) ? playAction(state, paperModel(state.view, lang).next.action, lang) : { state },
  view: (state, ctx) => {
    const { lang, paint, width } = ctx;
    const { instructions, plotsTitle, plots, when, next } = paperModel(state.view, lang);
    const rows = table(plots.map(({ name, plot }) => [name, plot]));
    const body = paragraphs([paint.bold(plotsTitle), ...rows], wrapped(instructions, width));
    return {
      ...phaseLayout(state, ['', ...body], ctx, [['Enter', next.label], helpHint(state, ctx)]),
      message: when,
    };
  },
};

export const LAST_BUILDER: Scene = {
  update: (state, event, { lang }) =>
    isContinueKey(event) ? playAction(state, lastBuilderModel(state.view, lang).next.action, lang) : { state },
  view: (state, ctx) => {
    const { text, isTimeUp, next } = lastBuilderModel(state.view, ctx.lang);
    const lines = ['', ...hourglassArt(hourglassSeconds(state), ctx), '', isTimeUp ? ctx.paint.red.bold(text) : text];
    const body = lines.map((line) => padded(line, ctx.width, 'centre'));
    return phaseLayout(state, body, ctx, [['Enter', next.label]]);
  },
};

/** Hides the game, as the phones do, so that nobody studies it while the clock is stopped. */
export const PAUSED: Scene = {
  update: (state, event) => {
    if (isContinueKey(event)) state.hotSeat.game.pause(false);
    return { state };
  },
  view: (state, ctx) =>
    phaseLayout(state, notice(LOBBY_WORDS[ctx.lang].paused, [], ctx), ctx, [
      ['Enter', HOT_SEAT_WORDS[ctx.lang].keys.playOn],
    ]),
};

/** An undo that takes back something seen, a phone's move or one that cannot be made again is announced first. */
export const CONFIRM_UNDO: Scene = {
  hasOwnKeys: true,
  update: (state, event, { lang }) => {
    const [first] = isKey(event, 'enter') ? movesToUndo(state.hotSeat.game) : [];
    if (first === undefined) return isKey(event, 'enter', 'escape') ? withFocus(state) : { state };
    undoForAll(state.hotSeat.game);
    // The whole table has looked, so anybody may now hold the laptop.
    return afterUndoOf({ ...state, view: { ...state.view, own: null }, focus: ON_PHASE }, first, lang);
  },
  view: (state, ctx) => {
    const { lang } = ctx;
    const [first] = movesToUndo(state.hotSeat.game);
    const warnings = first ? undoWarnings(state.view, first, lang) : [];
    return phaseLayout(state, notice(PLAY_WORDS[lang].undoing, warnings, ctx), ctx, [
      ['Enter', HOT_SEAT_WORDS[lang].keys.takeBack],
      ['Esc', EDITOR_WORDS[lang].keys.cancel],
    ]);
  },
};
