import { paragraphs } from '../../shared/text/layout.js';
import { isContinueKey } from '../../shared/text/screen.js';
import { familyLines } from '../art/pieces.terminal.js';
import { generalRules } from '../build/panel.terminal.js';
import { awaitedHere, type PlayState, playAction, playMoves, type ReadingPage } from '../play/hot-seat.terminal.js';
import {
  alertOf,
  helpHint,
  hourglassSeconds,
  notice,
  phaseLayout,
  type Scene,
  titleOf,
} from '../play/screen.terminal.js';
import { HOT_SEAT_WORDS } from '../play/words.js';
import { wishesUnderHourglass } from './hourglass.terminal.js';
import { familyModel, wishesModel } from './model.js';

/** Among phones, Enter first speaks only for the players at this laptop. Then it starts the game for all. */
function readyPlayers({ hotSeat, view }: PlayState): number[] {
  return hotSeat.host ? awaitedHere(hotSeat, view) : [];
}

export const GETTING_READY: Scene = {
  update: (state, event, { lang }) => {
    if (!isContinueKey(event)) return { state };
    const { ready, start } = familyModel(state.view, lang);
    const moves = readyPlayers(state).map((by) => ({ ...ready.action, by }));
    return moves.length > 0 ? playMoves(state, moves, lang) : playAction(state, start.action, lang);
  },
  view: (state, context) => {
    const { view, hotSeat } = state;
    const { question = '', advice, rules, waiting, ready, start } = familyModel(view, context.lang);
    const amongPhones = readyPlayers(state).length > 0 ? ready : start;
    const label = hotSeat.host ? amongPhones.label : HOT_SEAT_WORDS[context.lang].keys.next;
    const body = view.family
      ? familyLines(view.family, view.variant, context, view.rules)
      : notice(question, [advice, '', rules], context);
    return {
      ...phaseLayout(state, body, context, [['Enter', label], helpHint(state, context)]),
      message: hotSeat.host ? waiting : view.family ? advice : '',
    };
  },
};

export const FAMILY_UNDER_HOURGLASS: Scene = {
  update: (state, _event, { lang }) => {
    const hide = wishesModel(state.view, lang)?.hide;
    return hide ? playAction(state, hide.action, lang) : { state };
  },
  view: (state, _context, window) => {
    const { family, rules, hourglass } = state.view;
    const seconds = hourglass === null ? 0 : Math.max(1, hourglassSeconds(state));
    const alert = alertOf(state, window);
    const room = { ...window, height: window.height - Number(alert !== undefined) };
    return [...wishesUnderHourglass(family ?? [], seconds, room, rules), alert ?? ''];
  },
};

/** All that a player may look up at any time. */
export const WHAT_SCORES_PAGE: ReadingPage = {
  title: (state, context) => titleOf(state, undefined, [HOT_SEAT_WORDS[context.lang].keys.rules], context),
  lines: ({ view: { variant, family, rules } }, context) =>
    paragraphs(
      variant === 'first' ? familyLines(family ?? [], variant, context, rules) : [],
      generalRules(variant, rules).flatMap((block) => block(context)),
    ),
};
