import { itemAt, range } from '../../engine/lists.js';
import { totalOf } from '../../engine/scoring.js';
import { printable, signed } from '../../shared/text/grammar.js';
import {
  clipped,
  hanging,
  padded,
  paragraphs,
  sideBySide,
  table,
  widestOf,
  wrapped,
} from '../../shared/text/layout.js';
import { type KeyHint, keyLegend, menuLines, type RenderContext } from '../../shared/text/render.js';
import { isContinueKey, isKey, movedCursor, textOf } from '../../shared/text/screen.js';
import { drawHouse, drawingLegend } from '../art/house.terminal.js';
import { pointerStyle } from '../build/view.terminal.js';
import { EDITOR_WORDS } from '../build/words.js';
import { pointsText, sheetLines, winnerLines } from '../check/terminal.js';
import { REPORT_WORDS } from '../check/words.js';
import type { View } from '../play/rulebook/view.js';
import {
  type HelpPage,
  nameAt,
  type PlayState,
  playAction,
  type Scene,
  takenBackLines,
  titleOf,
  withFocus,
} from '../play/screen.terminal.js';
import { PLAY_WORDS } from '../play/words.js';
import type { PlanWithDoors } from '../rules/plan.js';
import type { Line } from '../rules/scoring.js';
import { askedBy, foundFor, lineTitle } from '../rules/scoring.words.js';
import { isLegal, judgeTable, type LegalVerdict, ranked } from '../solver/verdict.js';
import { alternativesOf, changedLines, changedRoom, proofOf } from './model.js';
import type { Review } from './review.js';
import { REVIEW_WORDS } from './words.js';

const NAME_WIDTH = 12;
const FEWEST_ROWS = 2;

function nameOf({ plan }: LegalVerdict, width = NAME_WIDTH): string {
  return clipped(printable(plan.player), width);
}

/** What the line asks for, and then why each house has it or not. */
function reasonLines(verdicts: readonly LegalVerdict[], index: number, look: RenderContext): string[] {
  const { lang, paint, width } = look;
  const lineOf = ({ sheet }: LegalVerdict): Line => itemAt(sheet.lines, index);
  const line = lineOf(itemAt(verdicts, 0));
  const asked = askedBy(line, itemAt(verdicts, 0).plan.rules, lang);
  const nameWidth = widestOf(verdicts.map((verdict) => nameOf(verdict)));
  return [
    ...wrapped(`${lineTitle(line, lang)} – ${asked}`, width).map((part) => paint.bold(part)),
    ...verdicts.flatMap((verdict) => {
      const { points } = lineOf(verdict);
      const why = foundFor(lineOf(verdict), lang);
      const lead = `${padded(nameOf(verdict), nameWidth)} ${padded(pointsText(points, look), 3, 'right')}  `;
      return hanging(lead, wrapped(why, width - nameWidth - 6));
    }),
  ];
}

/** The sheet down to one line, with the totals so far and that line's reasons, within the look's height. */
function scoringLines(verdicts: readonly LegalVerdict[], index: number, look: RenderContext): string[] {
  const { lang, paint } = look;
  const titles = itemAt(verdicts, 0).sheet.lines.map((line) => lineTitle(line, lang));
  const columnWidth = Math.min(NAME_WIDTH, Math.floor((look.width - widestOf(titles)) / verdicts.length) - 2);
  // The same number of rows on every line, so that the reasons stay in one place.
  const longest = Math.max(...titles.map((_, at) => reasonLines(verdicts, at, look).length));
  const height = Math.max(FEWEST_ROWS, look.height - longest - 4);
  const rows = table(
    [
      [
        padded('', widestOf(titles)),
        ...verdicts.map((verdict) => paint.bold(padded(nameOf(verdict, Math.max(3, columnWidth)), 3))),
      ],
      ...range(index + 1)
        .slice(-height)
        .map((at) => [
          at === index ? paint.bold(itemAt(titles, at)) : itemAt(titles, at),
          ...verdicts.map(({ sheet }) => pointsText(itemAt(sheet.lines, at).points, look)),
        ]),
      ...range(height - index - 1).map(() => []),
      [PLAY_WORDS[lang].soFar, ...verdicts.map(({ sheet }) => totalOf(sheet.lines.slice(0, index + 1)))].map((cell) =>
        paint.bold(cell),
      ),
    ],
    ['left', ...verdicts.map(() => 'right' as const)],
  );
  return paragraphs(rows.toSpliced(-1, 0, paint.dim('─'.repeat(widestOf(rows)))), reasonLines(verdicts, index, look));
}

function rankingLines(verdicts: readonly LegalVerdict[], chosen: number, look: RenderContext): string[] {
  const rows = ranked(verdicts).map((seat) => {
    const verdict = itemAt(verdicts, seat);
    return [`${verdict.place}.`, nameOf(verdict, 30), EDITOR_WORDS[look.lang].points(verdict.sheet.total)];
  });
  return paragraphs(winnerLines(verdicts, look), menuLines(table(rows), chosen, look));
}

export function scoredHouseLines({ plan, sheet }: LegalVerdict, look: RenderContext): string[] {
  return paragraphs([...drawHouse(plan, look), ...drawingLegend(plan, look)], sheetLines(sheet, look));
}

const NARROWEST_PANEL = 25;
const WIDEST_PANEL = 50;

/** How many houses there are to choose from, the one that was built included. */
export function exhibitCount(review: Review): number {
  return alternativesOf(review, 'en').length + 1;
}

/** The review in a few lines, without its houses. */
function reviewSummary(review: Review, look: RenderContext): string[] {
  const { lang, paint, width } = look;
  const exhibits = alternativesOf(review, lang);
  if (exhibits.length === 0) return wrapped(proofOf(review, lang), width).map((line) => paint.green(line));
  return exhibits.flatMap(({ title, gain }) =>
    hanging(`${padded(pointsText(gain, look), 3, 'right')} `, wrapped(title, width - 4)),
  );
}

function differenceLines(
  verdicts: readonly LegalVerdict[],
  seat: number,
  plan: PlanWithDoors,
  look: RenderContext,
): string[] {
  const verdict = itemAt(judgeTable(verdicts.map((own, index) => (index === seat ? plan : own.plan))), seat);
  return changedLines(itemAt(verdicts, seat), verdict).map(
    ({ line, gain }) => `${padded(pointsText(gain, look), 3, 'right')} ${lineTitle(line, look.lang)}`,
  );
}

/** One house at a time, always in the same place, so that what differs shows as the choice moves between them. */
export function reviewLines(
  verdicts: readonly LegalVerdict[],
  seat: number,
  review: Review,
  chosen: number,
  look: RenderContext,
): string[] {
  const { lang, paint } = look;
  const built = { title: `${REVIEW_WORDS[lang].asBuilt}: ${review.total}`, plan: itemAt(verdicts, seat).plan, gain: 0 };
  const exhibits = [built, ...alternativesOf(review, lang)];
  const exhibit = itemAt(exhibits, chosen);
  const room = changedRoom(exhibit);
  const highlight = room && { room, style: pointerStyle(look).bold };
  const drawing = drawHouse(exhibit.plan, { ...look, width: look.width - NARROWEST_PANEL - 1 }, { highlight });
  const width = Math.max(NARROWEST_PANEL, Math.min(WIDEST_PANEL, look.width - widestOf(drawing) - 1));
  const menu = exhibits.flatMap(({ title, gain }, index) => {
    const lead = gain === 0 ? '' : `${padded(signed(gain), 3, 'right')} `;
    const lines = hanging(lead, wrapped(title, width - 2 - lead.length));
    return index === chosen ? hanging('› ', lines).map((line) => paint.bold(line)) : hanging('  ', lines);
  });
  const isBest = chosen === exhibits.length - 1;
  const proof = isBest ? wrapped(proofOf(review, lang), width).map((line) => paint.dim(line)) : [];
  return sideBySide([drawing, paragraphs(menu, proof, differenceLines(verdicts, seat, exhibit.plan, look))], 1);
}

/** By seat. Empty if a bot could build nothing legal, which takes a set with tiles that fit nowhere. */
export function verdictsOf({ result }: View): readonly LegalVerdict[] {
  const verdicts = judgeTable(result?.houses ?? []);
  return verdicts.every(isLegal) ? verdicts : [];
}

export function scoringScene(line: number): Scene {
  return {
    update: (state, event) => {
      const { lines } = itemAt(verdictsOf(state.view), 0).sheet;
      const step = Number(isContinueKey(event) || isKey(event, 'down', 'right')) - Number(isKey(event, 'up', 'left'));
      const isOver = isKey(event, 'escape') || line + step >= lines.length;
      return isOver ? withFocus(state) : withFocus(state, { on: 'scoring', line: Math.max(0, line + step) });
    },
    view: (state, look) => {
      const { scoring, keys } = PLAY_WORDS[look.lang];
      const verdicts = verdictsOf(state.view);
      return {
        title: `${look.paint.bold(scoring)} ${look.paint.dim(`${line + 1}/${itemAt(verdicts, 0).sheet.lines.length}`)}`,
        body: scoringLines(verdicts, line, look),
        hints: [
          ['Enter', keys.next],
          ['↑', EDITOR_WORDS[look.lang].keys.back],
          ['Esc', keys.skip],
        ],
      };
    },
  };
}

const PAGE_KEYS: Readonly<Record<string, HelpPage>> = { b: 'best', p: 'grid' };

function adviceFor(state: PlayState, seat: number | undefined, look: RenderContext): string[] {
  if (seat === undefined) return [];
  const review = state.hotSeat.reviews.all()[seat];
  return [
    look.paint.bold(REVIEW_WORDS[look.lang].couldHave(nameAt(state, seat))),
    ...(review ? reviewSummary(review, look) : [look.paint.dim(PLAY_WORDS[look.lang].searching)]),
  ];
}

export const RESULTS: Scene = {
  update: (state, event, { lang }) => {
    const { view, hotSeat: laptop } = state;
    const order = ranked(verdictsOf(view));
    const key = textOf(event).toLowerCase();
    const seat = order[state.cursor.y];
    if (isKey(event, 'escape') || key === 'q') return { state, isDone: true };
    if (key === 'r') laptop.host?.askForRematch();
    if (seat === undefined) return { state };
    if (key === 'e' && view.isBox) return playAction(state, { move: 'reopen', seat }, lang);
    const page = isKey(event, 'enter') ? 'house' : PAGE_KEYS[key];
    if (page) return withFocus({ ...state, cursor: { ...state.cursor, x: 0 } }, { on: 'page', page, seat, top: 0 });
    return {
      state: { ...state, cursor: { x: 0, y: movedCursor(state.cursor.y, order.length, event) ?? state.cursor.y } },
    };
  },
  view: (state, look) => {
    const { keys, phases } = PLAY_WORDS[look.lang];
    const { view, hotSeat: laptop } = state;
    const verdicts = verdictsOf(view);
    const bots = view.seats.filter(({ bot }) => bot).map(({ name }) => name);
    const ranking =
      verdicts.length > 0
        ? rankingLines(verdicts, state.cursor.y, look)
        : wrapped(REPORT_WORDS[look.lang].tableIllegal(bots), look.width);
    const rematch: KeyHint[] = laptop.host ? [['r', keys.rematch]] : [];
    const correct: KeyHint[] = view.isBox ? [['e', keys.correct]] : [];
    return {
      title: titleOf(state, undefined, [phases.over], look),
      body: [
        '',
        ...ranking,
        ...takenBackLines(state, look),
        '',
        ...adviceFor(state, ranked(verdicts)[state.cursor.y], look),
      ],
      message: keyLegend(
        [
          ['↑↓', EDITOR_WORDS[look.lang].keys.choose],
          ['Enter', keys.house],
          ['b', keys.best],
          ['p', keys.grid],
          ...correct,
        ],
        look,
      ),
      hints: [...rematch, ['Esc', EDITOR_WORDS[look.lang].keys.quit]],
    };
  },
};
