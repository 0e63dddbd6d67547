import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Saved } from '../common/formats/save.js';
import { SAVE_WORDS } from '../common/words/saves.js';
import type { Language } from '../engine/language.js';
import { LiveGame } from '../engine/live-game.js';
import type { Result } from '../engine/result.js';
import type { GameTypes, Rulebook } from '../engine/rulebook.js';
import { readJsonFile } from '../platform/cli/batch.js';
import { GuardedFile, lockFile } from '../platform/files/guarded-file.js';
import type { Diagnostic } from '../shared/json/diagnostics.js';
import type { DecodedText } from '../shared/json/encoding.js';
import type { JsonFile } from '../shared/json/file.js';
import type { JsonObject } from '../shared/json/parse.js';
import { jsonFileText } from '../shared/json/write.js';
import { TIMER } from './clock.js';
import { BadInput } from './exit.js';
import { givenLanguage } from './given-language.js';
import { reportUnreadable, tell } from './messages.js';
import { warn } from './output.js';
import {
  automaticPath,
  fileToResume,
  type GameName,
  rememberSavePath,
  resumeCommand,
  type SaveSummary,
} from './saves.js';

/** What differs between the games in saving and resuming. */
export interface SaveFormat<Game extends GameTypes, Save extends Saved<Game>> {
  readonly game: GameName;
  readonly rules: Rulebook<Game>;
  readonly read: (file: JsonFile, lang: Language) => Result<Save, Diagnostic>;
  readonly json: (save: Save) => JsonObject;
  readonly summary: (save: Save, lang: Language) => SaveSummary;
  /** For what the flags change in a game that is resumed. */
  readonly resumed?: (save: Save, lang: Language) => Promise<Save>;
  /** For what no undo takes back. */
  readonly afterUndo?: (save: Save, undone: readonly Game['move'][]) => Save;
}

interface LockedFile {
  readonly path: string;
  /** Undefined while the file does not exist. */
  readonly source: DecodedText | undefined;
  readonly unlock: () => void;
}

/** A game together with its locked file. */
export class OpenGame<Game extends GameTypes, Save extends Saved<Game>> {
  private readonly file: GuardedFile;
  private live: LiveGame<Game> | undefined;

  constructor(
    private readonly format: SaveFormat<Game, Save>,
    /** Always the latest. */
    public save: Save,
    private readonly place: LockedFile,
    readonly lang: Language,
  ) {
    this.file = new GuardedFile(place.path, place.source, () => automaticPath(format.game), lang);
  }

  get path(): string {
    return this.place.path;
  }

  /** Starts the game's clock. From now on every change is saved, and a new game is saved at once. */
  start(): LiveGame<Game> {
    const { rules, afterUndo, game } = this.format;
    rememberSavePath(game, this.path);
    this.live = new LiveGame(rules, this.save, TIMER, (progress, undone) =>
      this.keep({ ...(afterUndo?.(this.save, undone) ?? this.save), ...progress }),
    );
    if (this.place.source === undefined) this.amend({});
    return this.live;
  }

  /** Changes and saves what lies outside the moves. */
  amend(change: Partial<Save>): void {
    const problem = this.keep({ ...this.save, ...change });
    if (this.live) this.live.saveProblem = problem;
  }

  /** Stops the clock, unlocks the file, and says where the game is and how to go on, or that it is not saved. */
  close(resumeFlags?: readonly string[]): void {
    this.live?.pause();
    this.place.unlock();
    const words = SAVE_WORDS[this.lang];
    const { unsaved } = this.file;
    if (unsaved) tell(words.notSaved(this.path, unsaved.cause), this.lang);
    const kept = unsaved ? unsaved.copy : this.path;
    if (kept === undefined) return;
    const { isFinished } = this.format.summary(this.save, this.lang);
    warn([isFinished ? words.savedIn(kept) : words.resumeWith(resumeCommand(this.format.game, kept, resumeFlags))]);
  }

  private keep(save: Save): string | undefined {
    this.save = { ...save, lang: this.lang };
    return this.file.save(jsonFileText(this.format.json(this.save)));
  }
}

/** Locks a file that must not exist yet. */
function lockNewFile(game: GameName, wanted: string | undefined, lang: Language): LockedFile {
  const path = wanted ?? automaticPath(game);
  const unlock = lockFile(path, lang);
  if (existsSync(path)) throw new BadInput(SAVE_WORDS[lang].exists(path, resumeCommand(game, path)));
  return { path, source: undefined, unlock };
}

/** A game that follows another in one run, such as a rematch, in an automatic save of its own. */
export function openNextGame<Game extends GameTypes, Save extends Saved<Game>>(
  format: SaveFormat<Game, Save>,
  save: Save,
  lang: Language,
): OpenGame<Game, Save> {
  return new OpenGame(format, save, lockNewFile(format.game, undefined, lang), lang);
}

export interface SaveFlags {
  readonly resume?: string | true | undefined;
  readonly save?: string | undefined;
  readonly json?: boolean | undefined;
}

/** The game that `--resume` asks for, or else a new one. Undefined when the save is unreadable, which is then said. */
export async function openGame<Game extends GameTypes, Save extends Saved<Game>>(
  format: SaveFormat<Game, Save>,
  { resume, save: wanted, json }: SaveFlags,
  lang: Language,
  newGame: () => Promise<Save>,
): Promise<OpenGame<Game, Save> | undefined> {
  if (resume === undefined) {
    // First, so that nobody answers the questions only to hear that the file is taken.
    const place = lockNewFile(format.game, wanted, lang);
    return new OpenGame(format, await newGame(), place, lang);
  }
  const summarise = (file: JsonFile): SaveSummary | undefined => {
    const save = format.read(file, lang);
    return save.ok ? format.summary(save.value, lang) : undefined;
  };
  const path = await fileToResume(format.game, { resume, save: wanted }, summarise, lang);
  const isCopy = wanted !== undefined && resolve(wanted) !== resolve(path);
  // Locked before it is read, so that what is read is the other window's last word.
  const unlock = isCopy || !existsSync(path) ? (): void => undefined : lockFile(path, lang);
  const file = await readJsonFile(path);
  const save = format.read(file, lang);
  if (!save.ok) return void reportUnreadable(path, save.problems, { lang, json });
  const place = isCopy ? lockNewFile(format.game, wanted, lang) : { path, source: file.source, unlock };
  const spoken = givenLanguage() ?? save.value.lang ?? lang;
  return new OpenGame(format, (await format.resumed?.(save.value, spoken)) ?? save.value, place, spoken);
}
