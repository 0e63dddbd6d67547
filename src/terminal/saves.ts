import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { SAVE_WORDS } from '../common/words/saves.js';
import type { Language } from '../engine/language.js';
import { localTime, wallTime } from '../platform/cli/calendar.js';
import { dataPath } from '../platform/files/data-folder.js';
import { readTextFile } from '../platform/files/read.js';
import { saveFile } from '../platform/files/write.js';
import { type JsonFile, jsonFileOf } from '../shared/json/file.js';
import { printable } from '../shared/text/grammar.js';
import { newSeed } from './clock.js';
import { BadInput } from './exit.js';
import { askChoice, canPrompt } from './prompts.js';
import { asArgument, suggestedCommand } from './suggestion.js';

export type GameName = 'los' | 'home';

const MOST_GAMES_OFFERED = 8;
const MOST_GAMES_LOOKED_AT = 50;

/** Lists the games that were saved outside the data folder, a path on each line, so that `--resume` finds them too. */
const elsewhereList = (game: GameName): string => dataPath('saves', `${game}-elsewhere.txt`);

function savedElsewhere(game: GameName): string[] {
  const list = readTextFile(elsewhereList(game));
  return list.ok ? list.value.text.split('\n').filter((path) => path !== '') : [];
}

function isInDataFolder(game: GameName, path: string): boolean {
  return resolve(path).startsWith(resolve(dataPath('saves', game)) + sep);
}

export function rememberSavePath(game: GameName, path: string): void {
  const known = savedElsewhere(game);
  if (isInDataFolder(game, path) || known.includes(resolve(path))) return;
  saveFile(elsewhereList(game), `${[...known.slice(1 - MOST_GAMES_LOOKED_AT), resolve(path)].join('\n')}\n`);
}

export function resumeCommand(game: GameName, path: string, flags: readonly string[] = []): string {
  return suggestedCommand([game, 'play', '--resume', asArgument(path), ...flags]);
}

export function automaticPath(game: GameName): string {
  const path = dataPath('saves', game, `${localTime(wallTime()).replace(/\D/g, '-')}-${newSeed()}.json`);
  return existsSync(path) ? automaticPath(game) : path;
}

export interface SavePlaces {
  /** The file of `--save`. */
  readonly wanted?: string | undefined;
  /** The file that the game was resumed from. */
  readonly resumed?: string | undefined;
}

/** The newest first. */
function savesOf(game: GameName): { readonly path: string; readonly time: number }[] {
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

export interface SaveSummary {
  /** One harmless line: who plays, and how far they are. */
  readonly title: string;
  readonly isFinished: boolean;
}

/**
 * The file that `--resume` goes on with: the one named; else that of `--save`, if it exists; else the unfinished game,
 * after asking if there are several; else the last one played. `summarise` gives undefined for what is not a save.
 */
export async function fileToResume(
  game: GameName,
  { resume, save }: { readonly resume: string | true; readonly save?: string | undefined },
  summarise: (file: JsonFile) => SaveSummary | undefined,
  lang: Language,
): Promise<string> {
  if (resume !== true) return resume;
  if (save !== undefined && existsSync(save)) return save;
  const games = savesOf(game).flatMap(({ path, time }) => {
    const summary = summarise(jsonFileOf(path, readTextFile(path)));
    const ownName = isInDataFolder(game, path) ? '' : ` · ${printable(basename(path))}`;
    return summary ? [{ ...summary, value: path, name: `${localTime(time)}  ${summary.title}${ownName}` }] : [];
  });
  const unfinished = games.filter(({ isFinished }) => !isFinished).slice(0, MOST_GAMES_OFFERED);
  const latest = unfinished[0] ?? games[0];
  if (latest === undefined) throw new BadInput(SAVE_WORDS[lang].nothingToResume(game));
  return unfinished.length > 1 && canPrompt() ? askChoice(SAVE_WORDS[lang].which, unfinished, lang) : latest.value;
}
