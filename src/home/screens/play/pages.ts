import { isKey, textOf } from '../../../common/screens/entry.js';
import { paragraphs } from '../../../common/views/layout.js';
import type { Look } from '../../../common/views/look.js';
import { itemAt } from '../../../engine/lists.js';
import { unwrap } from '../../../engine/result.js';
import { checkHouse } from '../../rules/legality.js';
import { familyLines } from '../../views/client-cards.js';
import { generalRules } from '../../views/editor/details.js';
import { handCards } from '../../views/play/draft.js';
import { scoredHouseLines } from '../../views/play/scoring.js';
import { comparisonLines } from '../../views/solve-comparison.js';
import { scoreGrid } from '../../views/table-report.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { PLAY_WORDS } from '../../words/play.js';
import { changeText } from '../../words/review.js';
import { arrowOf, clamped } from '../editor/state.js';
import { verdictsOf } from './results.js';
import { type Scene, titleOf } from './scene.js';
import { type Focus, focused, ownOf, type Page, type Play } from './state.js';

// Pages to read, which scroll and then close.

const PAGES: Readonly<Record<Page, (state: Play, seat: number, look: Look) => string[]>> = {
  rules: ({ view: { variant, family, rules } }, _seat, look) =>
    paragraphs(
      variant === 'first' ? familyLines(family ?? [], variant, look, rules) : [],
      generalRules(variant, rules).flatMap((block) => block(look)),
    ),
  hand: (state, _seat, look) => handCards(ownOf(state).house, look),
  house: ({ view }, seat, look) => scoredHouseLines(itemAt(verdictsOf(view), seat), look),
  grid: ({ view }, _seat, look) => scoreGrid(verdictsOf(view), look),
  best: ({ laptop, view }, seat, look) => {
    const review = laptop.reviews.all()[seat];
    if (!review) return ['', PLAY_WORDS[look.lang].searching];
    const verdicts = verdictsOf(view);
    const rivals = verdicts.flatMap(({ house }, index) => (index === seat ? [] : house));
    const { plan, total, bound, isProven } = review.best;
    const best = { house: unwrap(checkHouse(plan)), total };
    return [
      ...review.improvements.map(({ change, gain }) => `${changeText(change, look.lang)}: +${gain}`),
      ...comparisonLines({ best, bound, proven: isProven, plan: itemAt(verdicts, seat).plan, rivals }, look),
    ];
  },
};

export function pageScene(focus: Extract<Focus, { readonly on: 'page' }>): Scene {
  const { page, seat, top } = focus;
  return {
    hasOwnKeys: true,
    update: (state, event, look) => {
      const pages = Number(isKey(event, 'pagedown') || textOf(event) === ' ') - Number(isKey(event, 'pageup'));
      const step = arrowOf(event)?.y ?? pages * look.height;
      const last = PAGES[page](state, seat, look).length - look.height;
      return step === 0 ? focused(state) : focused(state, { ...focus, top: clamped(top + step, last) });
    },
    view: (state, look) => {
      const { keys, space } = EDITOR_WORDS[look.lang];
      const lines = PAGES[page](state, seat, look);
      const first = clamped(top, lines.length - look.height);
      const isPersonal = page !== 'rules' && page !== 'grid';
      return {
        title: titleOf(state, isPersonal ? seat : undefined, [PLAY_WORDS[look.lang].keys[page]], look),
        body: lines.slice(first),
        message: first + look.height < lines.length ? look.paint.dim('  ↓') : '',
        hints: [...(lines.length > look.height ? [[`↑↓ ${space}`, keys.scroll] as const] : []), ['Esc', keys.close]],
      };
    },
  };
}
