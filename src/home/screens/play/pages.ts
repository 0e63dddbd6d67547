import { isKey, textOf } from '../../../common/screens/entry.js';
import { paragraphs } from '../../../common/views/layout.js';
import type { Look } from '../../../common/views/look.js';
import { itemAt } from '../../../engine/lists.js';
import type { House } from '../../rules/house.js';
import { type Progress, solveWithin } from '../../solver/solve.js';
import { familyLines } from '../../views/client-cards.js';
import { generalRules } from '../../views/editor/details.js';
import { handCards } from '../../views/play/draft.js';
import { scoredHouseLines } from '../../views/play/scoring.js';
import { comparisonLines } from '../../views/solve-comparison.js';
import { scoreGrid } from '../../views/table-report.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { PLAY_WORDS } from '../../words/play.js';
import { arrowOf, clamped } from '../editor/state.js';
import { verdictsOf } from './results.js';
import { type Scene, titleOf } from './scene.js';
import { type Focus, focused, gameOf, type Page, type Play } from './state.js';

// Pages to read, which scroll and then close.

const STEPS_FOR_THE_BEST_HOUSE = 50_000;

function rivalsOf(state: Play, seat: number): House[] {
  return verdictsOf(gameOf(state)).flatMap(({ house }, index) => (index === seat ? [] : house));
}

export function bestHouse(state: Play, seat: number): Progress {
  const { plan } = itemAt(verdictsOf(gameOf(state)), seat);
  return solveWithin(plan, STEPS_FOR_THE_BEST_HOUSE, { rivals: rivalsOf(state, seat) });
}

const PAGES: Readonly<Record<Page, (state: Play, seat: number, look: Look) => string[]>> = {
  rules: ({ log: { setup } }, _seat, look) =>
    paragraphs(
      setup.variant === 'first' ? familyLines(setup.family, 'first', look) : [],
      generalRules(setup.variant).flatMap((block) => block(look)),
    ),
  hand: (state, seat, look) => handCards(itemAt(gameOf(state).houses, seat), look),
  house: (state, seat, look) => scoredHouseLines(itemAt(verdictsOf(gameOf(state)), seat), look),
  grid: (state, _seat, look) => scoreGrid(verdictsOf(gameOf(state)), look),
  best: (state, seat, look) => {
    const progress = state.best.get(seat);
    if (!progress?.best) return ['', PLAY_WORDS[look.lang].searching];
    const { plan } = itemAt(verdictsOf(gameOf(state)), seat);
    return comparisonLines({ ...progress, best: progress.best, plan, rivals: rivalsOf(state, seat) }, look);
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
