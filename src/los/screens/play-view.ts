import { type KeyHint, keyLegend, menuLines, withFooter } from '../../common/views/controls.js';
import { paragraphs, sideBySide, widestOf, wrapped } from '../../common/views/layout.js';
import type { Look } from '../../common/views/look.js';
import { say } from '../../common/words/catalogue.js';
import { SAVE_WORDS } from '../../common/words/saves.js';
import { itemAt } from '../../engine/lists.js';
import { cardCode } from '../formats/card-code.js';
import { poseCode } from '../formats/pose-code.js';
import type { Card } from '../rules/card.js';
import { narratorOf, settleGame } from '../rules/game.js';
import { cardLines, cardSize, pilesLines } from '../views/cards.js';
import { codesLines } from '../views/codes.js';
import { narrationLines } from '../views/narration.js';
import { standingsLines } from '../views/replay.js';
import { roundTitle, scoreTable, strideNotes } from '../views/round.js';
import { bestLine, callOf, reasonLines } from '../views/scores.js';
import { nameOf, trailLines } from '../views/trail.js';
import { DEAL_WORDS } from '../words/deal.js';
import { PLAY_WORDS, REMARKS } from '../words/play.js';
import { slotOf, typedCard, typedPose } from './entries.js';
import { cardEntryLines, poseEntryLines } from './entry-view.js';
import { matchOf, type Play } from './play-state.js';
import { candidatesOf, HALF_TIME_CHOICES, lastRoundOf, wavesOf } from './play-steps.js';

/** The lines between the title and the footer. */
type Body = (state: Play, height: number, look: Look) => string[];

const ADVANCED_EXAMPLES: readonly Card[] = [
  { kind: 'hands', left: 'Bx', right: null, points: 1 },
  { kind: 'doubler', animal: 'moose' },
  { kind: 'tongue', points: 1 },
];

const beforeDeal: Body = (state, height, look) => {
  const words = PLAY_WORDS[look.lang];
  const match = matchOf(state);
  const { game, round } = match;
  const narrator = narratorOf(game, round);
  const names = candidatesOf(match).map((player) => `${player + 1} ${nameOf(game.players, player)}`);
  const question =
    match.phase === 'bet' && narrator !== null
      ? [...wrapped(words.askBet(nameOf(game.players, narrator)), look.width), ...menuLines(names, state.cursor, look)]
      : [look.paint.bold(words.ready)];
  const advice = round === 0 ? words.howToPlay.map((line) => look.paint.dim(line)) : [];
  const trail = trailLines(game.players, settleGame(game).trail, look);
  return ['', ...paragraphs(trail.length + question.length + 2 <= height ? trail : [], question, advice)];
};

const scores: Body = (state, height, look) => {
  const { focus } = state;
  const { game } = matchOf(state);
  const round = lastRoundOf(matchOf(state));
  if (focus.on === 'reasons') {
    const score = itemAt(round.scores, focus.turn);
    const heading = `${nameOf(game.players, score.player)}  ${poseCode(score.pose)}  ${callOf(score, look)}`;
    return ['', look.paint.bold(heading), ...reasonLines(score, look), '', bestLine(round.cards, round.level, look)];
  }
  const waves = wavesOf(round).slice(0, focus.on === 'moving' ? focus.shown : undefined);
  const strides = waves.flat();
  const trail = trailLines(
    game.players,
    strides.at(-1)?.trail ?? round.before,
    look,
    focus.on === 'moving' ? waves.at(-1) : [],
  );
  const notes = (shown: typeof strides): string[] =>
    strideNotes(game, round, shown, look).flatMap((note) => wrapped(note, look.width));
  const fixed = [
    ...scoreTable(game, round, look),
    look.paint.dim(bestLine(round.cards, round.level, look)),
    '',
    ...trail,
    '',
  ];
  // The cards stay too, where the finished screen leaves them room.
  const room = height - fixed.length - notes([...round.strides]).length - 1;
  const cards = room >= cardSize('small').height ? pilesLines({ tops: round.cards }, room, look) : [];
  const above = paragraphs(cards.length <= room ? cards : [], fixed);
  // With six players and a long story, the newest notes are the ones to keep.
  return [...above, ...notes(strides).slice(-Math.max(1, height - above.length))];
};

const halfTime: Body = (state, height, look) => {
  const words = PLAY_WORDS[look.lang];
  const width = Math.floor((Math.min(look.width, 100) - 6) / 3);
  const columns = ADVANCED_EXAMPLES.map((card, index) => [
    ...cardLines(card, { scale: 1, width: Math.max(width, cardSize(1).width) }, 'plain', look),
    ...wrapped(itemAt(words.advanced, index), width),
  ]);
  const choices = HALF_TIME_CHOICES.map((level) => words.halfTimeChoices[level]);
  const lesson = sideBySide(columns, 3);
  const fits = lesson.length + choices.length + 2 <= height && widestOf(lesson) <= look.width;
  const brief = words.advanced.flatMap((text, index) =>
    wrapped(`${cardCode(itemAt(ADVANCED_EXAMPLES, index))} ${text}`, look.width),
  );
  const menu = menuLines(choices, state.cursor, look);
  return ['', ...(fits ? paragraphs(lesson, menu) : paragraphs(menu, brief))];
};

const BODIES = {
  bet: beforeDeal,
  deal: beforeDeal,
  card: cardEntryLines,
  pose: poseEntryLines,
  correction: poseEntryLines,
  scores,
  'half-time': halfTime,
  over: (state, _height, look) => ['', ...standingsLines(settleGame(matchOf(state).game), look)],
} satisfies Readonly<Record<string, Body>>;

type Page = keyof typeof BODIES;

function titleOf(page: Page, state: Play, look: Look): string {
  const words = PLAY_WORDS[look.lang];
  if (page === 'over' || page === 'half-time') return look.paint.bold(page === 'over' ? words.over : words.halfTime);
  const match = matchOf(state);
  const { round } = slotOf(state);
  const title = roundTitle(match.game, round, match.game.rounds[round]?.bet ?? match.bet, look);
  return page === 'correction' ? `${look.paint.inverse(` ${words.correcting} `)} ${title}` : title;
}

function hintsOf(page: Page, state: Play, { lang }: Look): KeyHint[] {
  const { keys } = PLAY_WORDS[lang];
  if (page === 'correction')
    return [
      ['↑↓', keys.pose],
      ['←→', keys.round],
      ['Enter', keys.confirm],
      ['Esc', keys.cancel],
    ];
  const own: Readonly<Record<typeof page, KeyHint[]>> = {
    bet: [
      ['↑↓', keys.choose],
      ['Enter', keys.bet],
    ],
    deal: [['Enter', keys.start]],
    card: [['Enter', keys.confirm]],
    pose: [['Enter', keys.confirm]],
    scores: [
      ['Enter', state.focus.on === 'reasons' ? keys.close : keys.next],
      ['↑↓', keys.why],
    ],
    'half-time': [
      ['↑↓', keys.choose],
      ['Enter', keys.confirm],
    ],
    over: [['Enter', keys.quit]],
  };
  const redo: KeyHint[] = state.undone.length > 0 ? [['→', keys.redo]] : [];
  const quit: KeyHint[] = page === 'over' ? [] : [['Ctrl-C', keys.quit]];
  return [...own[page], ['←', keys.undo], ...redo, ['Tab', keys.correct], ...quit, ['?', keys.codes]];
}

/** The most pressing thing that there is to say. */
function messageOf(page: Page, state: Play, { lang, paint }: Look): string {
  const typing =
    page === 'card' ? typedCard(state) : page === 'pose' || page === 'correction' ? typedPose(state) : undefined;
  if (typing?.objection) return paint.red(say(REMARKS[lang], typing.objection));
  if (state.remark) return paint.yellow(say(REMARKS[lang], state.remark));
  if (state.saveFailure !== undefined) return paint.red(SAVE_WORDS[lang].failing(state.saveFailure));
  return page === 'card' && matchOf(state).cards.length === 0 ? PLAY_WORDS[lang].dealYourOwn : '';
}

export function playView(state: Play, look: Look): string[] {
  const { focus } = state;
  const match = matchOf(state);
  if (focus.on === 'narration') {
    const footer = `${roundTitle(match.game, match.round, match.bet, look)} · ${DEAL_WORDS[look.lang].pauseKey}`;
    return narrationLines(focus.narration, footer, look);
  }
  if (focus.on === 'codes')
    return withFooter(codesLines(look), [keyLegend([['Enter', PLAY_WORDS[look.lang].keys.close]], look)], look);
  const page = focus.on === 'correction' ? focus.on : match.phase;
  const body = BODIES[page](state, look.height - 3, look);
  const isSmall = look.width < 80 || look.height < 24;
  const isCramped = isSmall && (body.length >= look.height - 3 || widestOf(body) > look.width);
  const message = messageOf(page, state, look) || (isCramped ? look.paint.yellow(DEAL_WORDS[look.lang].tooSmall) : '');
  return withFooter(
    [titleOf(page, state, look), ...body],
    [message, keyLegend(hintsOf(page, state, look), look)],
    look,
  );
}
