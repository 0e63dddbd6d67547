import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import type { Language } from '../../engine/language.js';
import { LiveGame } from '../../engine/live-game.js';
import type { Result } from '../../engine/result.js';
import type { GameTypes, Rulebook } from '../../engine/rulebook.js';
import { newSeed } from '../../engine/shuffle.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import type { DecodedText } from '../../shared/json/encoding.js';
import { type JsonFile, jsonFileOf } from '../../shared/json/file.js';
import type { JsonObject } from '../../shared/json/parse.js';
import { jsonFileText } from '../../shared/json/write.js';
import type { Saved } from '../../shared/play/save.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import { printable } from '../../shared/text/grammar.js';
import { readJsonFile } from '../cli/batch.js';
import { localTime, TIMER, wallTime } from '../cli/clock.js';
import { asArgument, givenLanguage, suggestedCommand } from '../cli/commands.js';
import { BadInput } from '../cli/exit.js';
import { reportUnreadable, tell, warn } from '../cli/output.js';
import { askChoice, canPrompt } from '../tty/prompts.js';
import { dataPath } from './data-folder.js';
import { GuardedFile } from './guarded-file.js';
import { FileLock } from './lock.js';
import { realPathOf } from './paths.js';
import { readTextFile } from './read.js';
import { saveFile } from './write.js';

const MOST_GAMES_OFFERED = 8;
const MOST_GAMES_LOOKED_AT = 50;

/** Lists the games that were saved outside the data folder, a path on each line, so that `--resume` finds them too. */
const elsewhereList = (game: string): string => dataPath('saves', `${game}-elsewhere.txt`);

function savedElsewhere(game: string): string[] {
  const list = readTextFile(elsewhereList(game));
  return list.ok ? list.value.text.split('\n').filter((path) => path !== '') : [];
}

function isInDataFolder(game: string, path: string): boolean {
  return resolve(path).startsWith(resolve(dataPath('saves', game)) + sep);
}

/** Links and, on some systems, letter case give a file several names. */
function isSameFile(one: string, other: string): boolean {
  return realPathOf(resolve(one)) === realPathOf(resolve(other));
}

function rememberSavePath(game: string, path: string): void {
  const known = savedElsewhere(game);
  if (isInDataFolder(game, path) || known.some((other) => isSameFile(other, path))) return;
  saveFile(elsewhereList(game), `${[...known.slice(1 - MOST_GAMES_LOOKED_AT), resolve(path)].join('\n')}\n`);
}

function resumeCommand(game: string, path: string, flags: readonly string[] = []): string {
  return suggestedCommand([game, 'play', '--resume', asArgument(path), ...flags]);
}

function automaticPath(game: string): string {
  const path = dataPath('saves', game, `${localTime(wallTime()).replace(/\D/g, '-')}-${newSeed()}.json`);
  return existsSync(path) ? automaticPath(game) : path;
}

/** The newest first. */
function savesOf(game: string): { readonly path: string; readonly time: number }[] {
  const orNothing = <Item>(find: () => Item[]): Item[] => {
    try {
      return find();
    } catch {
      return [];
    }
  };
  const names = orNothing(() => readdirSync(dataPath('saves', game))).filter((name) => name.endsWith('.json'));
  return [...names.map((name) => dataPath('saves', game, name)), ...savedElsewhere(game)]
    .flatMap((path) => orNothing(() => [{ path, time: statSync(path).mtimeMs }]))
    .sort((first, second) => second.time - first.time)
    .slice(0, MOST_GAMES_LOOKED_AT);
}

interface SaveSummary {
  readonly title: string;
  readonly isFinished: boolean;
}

/**
 * The file that `--resume` goes on with: the one named; else that of `--save`, if it exists; else the unfinished game,
 * after asking if there are several; else the last one played. `summarise` gives undefined for what is not a save.
 */
async function fileToResume(
  game: string,
  { resume, save }: { readonly resume: string | true; readonly save?: string | undefined },
  summarise: (file: JsonFile) => SaveSummary | undefined,
  lang: Language,
): Promise<string> {
  if (resume !== true) return resume;
  if (save !== undefined && existsSync(save)) return save;
  const words = SAVE_WORDS[lang];
  const saves = savesOf(game);
  const games = saves.flatMap(({ path, time }) => {
    const summary = summarise(jsonFileOf(path, readTextFile(path)));
    const ownName = isInDataFolder(game, path) ? '' : ` · ${printable(basename(path))}`;
    return summary ? [{ ...summary, value: path, name: `${localTime(time)}  ${summary.title}${ownName}` }] : [];
  });
  const unfinished = games.filter(({ isFinished }) => !isFinished).slice(0, MOST_GAMES_OFFERED);
  const latest = unfinished[0] ?? games[0];
  if (latest === undefined) {
    if (saves[0] === undefined) throw new BadInput(words.nothingToResume(game));
    // Opening it reports what is wrong with it.
    return saves[0].path;
  }
  const newer = saves.slice(
    0,
    saves.findIndex(({ path }) => path === latest.value),
  );
  const damaged = newer.filter(({ path }) => !games.some(({ value }) => value === path));
  for (const { path, time } of damaged) tell(words.damaged(localTime(time), resumeCommand(game, path)), lang);
  // A game's screen would cover that warning at once, so it waits for an answer.
  const isAsked = (unfinished.length > 1 || damaged.length > 0) && canPrompt();
  return isAsked ? askChoice(words.which, unfinished.length > 0 ? unfinished : [latest], lang) : latest.value;
}

/** How a game is saved and read back. */
export interface SaveFormat<Types extends GameTypes, Save extends Saved<Types>> {
  readonly rules: Rulebook<Types>;
  readonly read: (file: JsonFile, lang: Language) => Result<Save, Diagnostic>;
  readonly json: (save: Save) => JsonObject;
  /** One line for the list of games to resume: who plays, and how far they are. */
  readonly title: (save: Save, lang: Language) => string;
  readonly isOver: (save: Save) => boolean;
  /** Records what an undo cannot take back, such as what the players have seen. */
  readonly afterUndo?: (save: Save, undone: readonly Types['move'][]) => Save;
}

/** A format with its command's name, and with what this run's flags change in a resumed game. */
export type GameSaves<Types extends GameTypes, Save extends Saved<Types>> = SaveFormat<Types, Save> & {
  readonly game: string;
  readonly resume: (save: Save, lang: Language) => Promise<Save>;
};

interface LockedFile {
  readonly lock: FileLock;
  /** Undefined while the file does not exist. */
  readonly source: DecodedText | undefined;
}

/** A game together with its locked file. */
export class OpenGame<Types extends GameTypes, Save extends Saved<Types>> {
  private readonly file: GuardedFile;
  private live: LiveGame<Types> | undefined;

  constructor(
    private readonly format: GameSaves<Types, Save>,
    /** Always the latest. */
    public save: Save,
    private readonly locked: LockedFile,
    readonly lang: Language,
  ) {
    this.file = new GuardedFile(locked.lock, locked.source, () => automaticPath(format.game), lang);
  }

  get path(): string {
    return this.locked.lock.path;
  }

  /** The file that holds the latest moves: the spare copy while saving fails. */
  get keptIn(): string {
    return this.file.unsaved?.copy ?? this.path;
  }

  get isOver(): boolean {
    return this.format.isOver(this.save);
  }

  /** Starts the game's clock. From now on every change is saved, and a new game is saved at once. */
  start(): LiveGame<Types> {
    const { rules, afterUndo, game } = this.format;
    rememberSavePath(game, this.path);
    this.live = new LiveGame(rules, this.save, TIMER, (progress, undone) =>
      this.write({ ...(afterUndo?.(this.save, undone) ?? this.save), ...progress }),
    );
    if (this.locked.source === undefined) this.amend({});
    return this.live;
  }

  /** Changes and saves what lies outside the moves. */
  amend(change: Partial<Save>): void {
    const problem = this.write({ ...this.save, ...change });
    if (this.live) this.live.saveProblem = problem;
  }

  /** Stops the clock, unlocks the file, and says where the game is and how to go on, or that it is not saved. */
  close(resumeFlags?: readonly string[]): void {
    this.live?.pause();
    this.locked.lock.release();
    const words = SAVE_WORDS[this.lang];
    const { unsaved } = this.file;
    if (unsaved) tell(words.notSaved(this.path, unsaved.cause), this.lang);
    const kept = unsaved ? unsaved.copy : this.path;
    if (kept === undefined) return;
    warn([this.isOver ? words.savedIn(kept) : words.resumeWith(resumeCommand(this.format.game, kept, resumeFlags))]);
  }

  private write(save: Save): string | undefined {
    this.save = { ...save, lang: this.lang };
    return this.file.save(jsonFileText(this.format.json(this.save)));
  }
}

/** Locks a file that must not exist yet. */
function lockNewFile(game: string, wanted: string | undefined, lang: Language): LockedFile {
  const path = wanted ?? automaticPath(game);
  const lock = new FileLock(path, lang);
  if (existsSync(path)) throw new BadInput(SAVE_WORDS[lang].exists(path, resumeCommand(game, path)));
  return { lock, source: undefined };
}

/** A game that follows another in one run, such as a rematch, in an automatic save of its own. */
export function openNextGame<Types extends GameTypes, Save extends Saved<Types>>(
  format: GameSaves<Types, Save>,
  save: Save,
  lang: Language,
): OpenGame<Types, Save> {
  return new OpenGame(format, save, lockNewFile(format.game, undefined, lang), lang);
}

export interface SaveFlags {
  readonly resume?: string | true | undefined;
  readonly save?: string | undefined;
  readonly json?: boolean | undefined;
}

/** The game that `--resume` asks for, or else a new one. Undefined if `newGame` gives none, or after reporting an unreadable save. */
export async function openGame<Types extends GameTypes, Save extends Saved<Types>>(
  format: GameSaves<Types, Save>,
  { resume, save: wanted, json }: SaveFlags,
  lang: Language,
  newGame: () => Promise<Save | undefined>,
): Promise<OpenGame<Types, Save> | undefined> {
  if (resume === undefined) {
    // Locked first, so that nobody answers the questions only to hear that the file is taken.
    const locked = wanted === undefined ? undefined : lockNewFile(format.game, wanted, lang);
    const save = await newGame();
    return save && new OpenGame(format, save, locked ?? lockNewFile(format.game, undefined, lang), lang);
  }
  const summarise = (file: JsonFile): SaveSummary | undefined => {
    const save = format.read(file, lang);
    return save.ok
      ? { title: printable(format.title(save.value, lang)), isFinished: format.isOver(save.value) }
      : undefined;
  };
  const path = await fileToResume(format.game, { resume, save: wanted }, summarise, lang);
  const isCopy = wanted !== undefined && !isSameFile(wanted, path);
  // Locked before it is read, so that no other window changes it afterwards.
  const lock = isCopy || !existsSync(path) ? undefined : new FileLock(path, lang);
  const file = await readJsonFile(path);
  const save = format.read(file, lang);
  if (!save.ok) return void reportUnreadable(path, save.problems, { lang, json });
  const locked = isCopy
    ? lockNewFile(format.game, wanted, lang)
    : { lock: lock ?? new FileLock(path, lang), source: file.source };
  const gameLang = givenLanguage() ?? save.value.lang ?? lang;
  return new OpenGame(format, await format.resume(save.value, gameLang), locked, gameLang);
}
