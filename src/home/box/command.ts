import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { newCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { print, printJson, reportUnreadable, tell } from '../../platform/cli/output.js';
import { askChoice, askText, canPrompt } from '../../platform/tty/prompts.js';
import { paragraphs } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { clientCards } from '../art/pieces.terminal.js';
import { setJson } from '../formats/set.js';
import { LITERAL } from '../rules/house-rules.js';
import { KINDS } from '../rules/kinds.js';
import { KIND_NOUNS } from '../rules/names.words.js';
import { type BoxEntry, EMPTY_SET, hasCode, PARTS, type SetPart } from '../rules/own-box.js';
import type { GameSet } from '../rules/plan.js';
import type { Tile } from '../rules/tile.js';
import { plotList, tileList } from '../set/terminal.js';
import { OWN_BOX_WORDS } from './command.words.js';
import { changeOwnBox, ownBoxPath, readOwnBox } from './file.command.js';
import { tileQuestions } from './model.js';
import { answeredTile, answersFor, correctedTile } from './notation.js';
import { askPlotAgain } from './setup.command.js';
import { askWishes } from './wishes.command.js';
import { BOX_WORDS } from './words.js';

/** The editor's questions about a tile, with its present answers filled in. All are asked, as for the full game. */
async function askTileAgain(old: Tile, lang: Language): Promise<Tile> {
  const { questions, advice } = BOX_WORDS[lang];
  const earlier = answersFor(old, old, lang);
  const kinds = [...new Set([old.kind, ...KINDS])].map((value) => ({ value, name: KIND_NOUNS[lang][value].one }));
  const answers: string[] = [await askChoice(questions.kind, kinds, lang)];
  for (const question of tileQuestions(answers[0], 'full').slice(1)) {
    tell(advice[question], lang, 'dim');
    const objection = (typed: string): string | undefined =>
      answeredTile([...answers, typed], 'full', lang) ? undefined : OWN_BOX_WORDS[lang].cannotRead;
    answers.push(await askText(questions[question], objection, earlier[question]));
  }
  return correctedTile(answeredTile(answers, 'full', lang) as Tile, old, old, 'full');
}

const ASK_AGAIN: { readonly [Of in SetPart]: (old: BoxEntry<Of>, lang: Language) => Promise<BoxEntry<Of>> } = {
  tiles: askTileAgain,
  plots: askPlotAgain,
  clients: askWishes,
};

function entryWithCode(
  box: GameSet,
  code: string,
  lang: Language,
): { readonly part: SetPart; readonly entry: BoxEntry } {
  const all = PARTS.flatMap((part) => box[part].map((entry: BoxEntry) => ({ part, entry })));
  const kept = all.find(({ entry }) => hasCode(entry, code));
  if (kept === undefined) throw new BadInput(OWN_BOX_WORDS[lang].unknown(code));
  return kept;
}

function changeOrStop(change: (box: GameSet) => GameSet, lang: Language): void {
  const changed = changeOwnBox(change, lang);
  if (!changed.ok) throw new BadInput(changed.problems.join());
}

function boxLines({ tiles, plots, clients }: GameSet, ctx: RenderContext): string[] {
  return paragraphs(
    tiles.length > 0 ? tileList(tiles, ctx) : [],
    plotList(plots, ctx),
    clientCards(clients, 'full', ctx, LITERAL),
  );
}

async function correct<Of extends SetPart>(
  { part, entry }: { readonly part: Of; readonly entry: BoxEntry<Of> },
  ctx: RenderContext,
): Promise<void> {
  const { lang } = ctx;
  if (!canPrompt()) throw new BadInput(OWN_BOX_WORDS[lang].needsTerminal(ownBoxPath()));
  print(boxLines({ ...EMPTY_SET, [part]: [entry] }, ctx));
  const answered = await ASK_AGAIN[part](entry, lang);
  const corrected = { ...answered, code: answered.code ?? entry.code };
  changeOrStop((box) => {
    const entries: readonly BoxEntry[] = box[part];
    const isTaken = !hasCode(entry, corrected.code) && entries.some((own) => hasCode(own, corrected.code));
    if (isTaken) throw new BadInput(OWN_BOX_WORDS[lang].codeTaken(String(corrected.code)));
    return { ...box, [part]: entries.map((own) => (hasCode(own, entry.code) ? corrected : own)) };
  }, lang);
  print([
    ...boxLines({ ...EMPTY_SET, [part]: [corrected] }, ctx),
    OWN_BOX_WORDS[lang].corrected(String(corrected.code)),
  ]);
}

function forget(box: GameSet, typed: readonly string[], lang: Language): void {
  const codes = typed.map((code) => String(entryWithCode(box, code, lang).entry.code));
  const left = <Kept extends BoxEntry>(entries: readonly Kept[]): Kept[] =>
    entries.filter(({ code }) => !codes.includes(String(code)));
  changeOrStop(
    ({ tiles, plots, clients }) => ({ tiles: left(tiles), plots: left(plots), clients: left(clients) }),
    lang,
  );
  print([OWN_BOX_WORDS[lang].forgotten(codes)]);
}

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const words = OWN_BOX_WORDS[lang];
  return newCommand('box', words.help, ctx)
    .addOption(new Option('--correct <code>', words.correct).conflicts(['forget', 'json']))
    .addOption(new Option('--forget <code...>', words.forget).conflicts('json'))
    .option('--json', words.json)
    .action(async (flags) => {
      const read = readOwnBox(lang);
      if (!read.ok) return reportUnreadable(ownBoxPath(), read.problems, { lang, json: flags.json });
      const { box } = read.value;
      if (flags.correct !== undefined) return correct(entryWithCode(box, flags.correct, lang), ctx);
      if (flags.forget) return forget(box, flags.forget, lang);
      if (flags.json) return printJson(setJson(box));
      const lines = boxLines(box, ctx);
      print(lines);
      tell(lines.length > 0 ? words.where(ownBoxPath()) : words.empty, lang, 'dim');
    });
}
