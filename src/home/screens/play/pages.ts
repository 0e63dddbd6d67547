import { itemAt } from '../../../engine/lists.js';
import { paragraphs } from '../../../shared/text/layout.js';
import type { KeyHint, RenderContext } from '../../../shared/text/render.js';
import { isKey, textOf } from '../../../shared/text/screen.js';
import { familyLines } from '../../art/pieces.terminal.js';
import { arrowOf, clamped } from '../../build/keys.terminal.js';
import { generalRules, pieceRow } from '../../build/panel.terminal.js';
import { EDITOR_WORDS } from '../../build/words.js';
import { defaultId } from '../../rules/tile.js';
import { handCards } from '../../views/play/draft.js';
import { exhibitCount, reviewLines } from '../../views/play/review.js';
import { scoredHouseLines } from '../../views/play/scoring.js';
import { scoreGrid } from '../../views/table-report.js';
import { PLAY_WORDS } from '../../words/play.js';
import { REVIEW_WORDS } from '../../words/review.js';
import { verdictsOf } from './results.js';
import { nameAt, type Scene, titleOf } from './scene.js';
import { type Focus, type HelpPage, ownOf, type PlayState, withFocus } from './state.js';

// Pages to read, which scroll and then close.

/** What the others hold, in an open draft. */
function openHands(state: PlayState, own: number, look: RenderContext): string[][] {
  return state.view.seats.map(({ hand }, seat) => {
    const rows = (seat === own ? [] : (hand ?? [])).map((tile) => pieceRow({ id: defaultId(tile), tile }, look));
    return rows.length > 0 ? [look.paint.bold(nameAt(state, seat)), ...rows] : [];
  });
}

const PAGES: Readonly<Record<HelpPage, (state: PlayState, seat: number, look: RenderContext) => string[]>> = {
  rules: ({ view: { variant, family, rules } }, _seat, look) =>
    paragraphs(
      variant === 'first' ? familyLines(family ?? [], variant, look, rules) : [],
      generalRules(variant, rules).flatMap((block) => block(look)),
    ),
  hand: (state, seat, look) => paragraphs(handCards(ownOf(state).house, look), ...openHands(state, seat, look)),
  house: ({ view }, seat, look) => scoredHouseLines(itemAt(verdictsOf(view), seat), look),
  grid: ({ view }, _seat, look) => scoreGrid(verdictsOf(view), look),
  best: ({ hotSeat: laptop, view, cursor }, seat, look) => {
    const review = laptop.reviews.all()[seat];
    return review ? reviewLines(verdictsOf(view), seat, review, cursor.x, look) : ['', PLAY_WORDS[look.lang].searching];
  },
};

function pageTitle(state: PlayState, page: HelpPage, seat: number, look: RenderContext): string {
  // The review opens on the house as built, which must not pass for the best one.
  if (page === 'best') return look.paint.bold(REVIEW_WORDS[look.lang].couldHave(nameAt(state, seat)));
  const isPersonal = page !== 'rules' && page !== 'grid';
  return titleOf(state, isPersonal ? seat : undefined, [PLAY_WORDS[look.lang].keys[page]], look);
}

export function pageScene(focus: Extract<Focus, { readonly on: 'page' }>): Scene {
  const { page, seat, top } = focus;
  return {
    hasOwnKeys: true,
    update: (state, event, look) => {
      const review = page === 'best' ? state.hotSeat.reviews.all()[seat] : undefined;
      const arrow = arrowOf(event);
      if (review && arrow) {
        const count = exhibitCount(review);
        return {
          state: { ...state, cursor: { ...state.cursor, x: (state.cursor.x + arrow.x + arrow.y + count) % count } },
        };
      }
      const pages = Number(isKey(event, 'pagedown') || textOf(event) === ' ') - Number(isKey(event, 'pageup'));
      const step = arrow?.y ?? pages * look.height;
      const last = PAGES[page](state, seat, look).length - look.height;
      return step === 0 ? withFocus(state) : withFocus(state, { ...focus, top: clamped(top + step, last) });
    },
    view: (state, look) => {
      const { keys, space } = EDITOR_WORDS[look.lang];
      const lines = PAGES[page](state, seat, look);
      const first = clamped(top, lines.length - look.height);
      const review = page === 'best' ? state.hotSeat.reviews.all()[seat] : undefined;
      const choice: KeyHint[] = review && exhibitCount(review) > 1 ? [['↑↓', REVIEW_WORDS[look.lang].compare]] : [];
      const scroll: KeyHint[] =
        lines.length > look.height ? [[page === 'best' ? 'PgUp PgDn' : `↑↓ ${space}`, keys.scroll]] : [];
      return {
        title: pageTitle(state, page, seat, look),
        body: lines.slice(first),
        message: first + look.height < lines.length ? look.paint.dim('  ↓') : '',
        hints: [...choice, ...scroll, ['Esc', keys.close]],
      };
    },
  };
}
