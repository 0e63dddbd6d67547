import type { Language } from '../../engine/language.js';
import { begin, play, replay, stateOf } from '../../engine/log.js';
import { unwrap } from '../../engine/result.js';
import { today } from '../../platform/cli/calendar.js';
import { print } from '../../platform/cli/output.js';
import type { OpenGame, SaveFormat, SaveSummary } from '../../platform/files/saved-games.js';
import { renderContextOf } from '../../platform/tty/streams.js';
import { printable } from '../../shared/text/grammar.js';
import { STANDARD_DECK } from '../content/deck.js';
import { ownPoemOf, paceOf, type RoundOptions } from '../deal/options.command.js';
import { finalRankingLines } from '../podium/terminal.js';
import { withMessages } from '../replay/model.js';
import { GAME_WORDS } from '../replay/words.js';
import { scoreGame } from '../rules/game.js';
import { rematchSetup, type Setup } from './match.js';
import type { Action } from './moves.js';
import { LOS_RULES, type LosGame } from './rulebook.js';
import { readSave, type Save, saveJson } from './save.js';

// How a game of los is begun, saved, resumed and ended, with phones or without.

export type OpenLos = OpenGame<LosGame, Save>;

/** The flags that may change in a resumed game. */
export type ResumeOptions = RoundOptions & { readonly mirror?: true };

export const isOver = ({ log }: Save): boolean => stateOf(log).phase === 'over';

export function newSave(setup: Setup, { isMirrored, isSpeaking }: Pick<Save, 'isMirrored' | 'isSpeaking'>): Save {
  return { log: begin(LOS_RULES, setup), time: 0, lang: undefined, isMirrored, isSpeaking, extras: { date: today() } };
}

export function rematchOf(save: Save, seed: string): Save {
  return newSave(rematchSetup(stateOf(save.log), seed), save);
}

function summaryOf(save: Save, lang: Language): SaveSummary {
  const { game, round, roundCount } = LOS_RULES.viewFor(stateOf(save.log), 'table', save.time);
  const progress = GAME_WORDS[lang].round(Math.min(round + 1, roundCount), roundCount);
  return { title: `${printable(game.players.join(', '))} · ${progress}`, isFinished: isOver(save) };
}

/** A poem that was broken off waits until the players are ready again. */
async function resumed(save: Save, flags: ResumeOptions, lang: Language): Promise<Save> {
  const { setup, moves } = save.log;
  const poem = await ownPoemOf(flags.poem, setup.piles, lang);
  const log = poem ? unwrap(replay(LOS_RULES, { ...setup, poem }, moves)) : save.log;
  const { phase, reading, pace: oldPace } = LOS_RULES.viewFor(stateOf(log), 'table', save.time);
  const pace = paceOf(flags) ?? oldPace;
  const actions: Action[] = [];
  if (phase === 'reading' && !reading?.isPaused) actions.push({ move: 'pause' });
  if (pace !== oldPace) actions.push({ move: 'pace', pace });
  const next = play(
    LOS_RULES,
    log,
    actions.map((action) => ({ ...action, by: 'table' as const, time: save.time })),
  );
  return {
    ...save,
    // They are refused only if the bang is due already.
    log: next.ok ? next.value : log,
    isMirrored: flags.mirror ?? save.isMirrored,
    isSpeaking: flags.speak ?? save.isSpeaking,
  };
}

export function gameFormat(flags: ResumeOptions): SaveFormat<LosGame, Save> {
  return {
    game: 'los',
    rules: LOS_RULES,
    read: (file, lang) => withMessages(file.json.ok ? readSave(file.json.value, STANDARD_DECK) : file.json, file, lang),
    json: (save) => saveJson(save, STANDARD_DECK),
    summary: summaryOf,
    resumed: (save, lang) => resumed(save, flags, lang),
  };
}

export function printResult({ save, lang }: OpenLos): void {
  print(finalRankingLines(scoreGame(stateOf(save.log).game), renderContextOf(lang)));
}
