import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { LANGUAGES, type Label, labelIn } from '../../engine/language.js';
import { ok, okUnless, type Result } from '../../engine/result.js';
import { nearest, wordKey } from '../../engine/spelling.js';
import { newCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import type { CommandModule } from '../../platform/cli/game.js';
import { print, printJson } from '../../platform/cli/output.js';
import { say } from '../../shared/text/grammar.js';
import type { RenderContext } from '../../shared/text/render.js';
import { clientCards } from '../art/pieces.terminal.js';
import { clientJson } from '../formats/client.js';
import { KIND_OR_GROUP_WORDS, plotJson, ROLE_WORDS, tileJson } from '../formats/notation.js';
import type { HomeError } from '../formats/problems.js';
import { findInSet } from '../formats/set.js';
import { HOME_ERRORS } from '../formats/words.js';
import { rulesOption } from '../house-rules/option.command.js';
import type { Client } from '../rules/family.js';
import { type HouseRules, LITERAL } from '../rules/house-rules.js';
import { isKind } from '../rules/kinds.js';
import type { GameSet } from '../rules/plan.js';
import { chosenSet, setOption } from './option.command.js';
import { plotList, tileList } from './terminal.js';
import { SET_HELP, SET_WORDS } from './words.js';

type Entry = GameSet[keyof GameSet][number];

const SORTS = { tiles: KIND_OR_GROUP_WORDS, clients: ROLE_WORDS, plots: undefined };

function namesOf({ name }: { readonly name?: Label | undefined }): string[] {
  return name === undefined ? [] : LANGUAGES.map((lang) => labelIn(name, lang));
}

function isOfSort(entry: Entry, typed: string): boolean {
  if ('role' in entry) return entry.role === ROLE_WORDS.find(typed);
  const kind = KIND_OR_GROUP_WORDS.find(typed);
  return 'kind' in entry && kind !== undefined && isKind(entry.kind, kind);
}

function entriesCalled(set: GameSet, part: keyof GameSet, typed: string): Result<readonly Entry[], HomeError> {
  const byCode = findInSet(set, part, typed);
  if (byCode.ok) return ok([byCode.value]);
  const entries: readonly Entry[] = set[part];
  const sorts = SORTS[part];
  if (sorts?.find(typed)) return ok(entries.filter((entry) => isOfSort(entry, typed)));
  const stemOf = ({ code }: Entry): string => String(code).replace(/\d+$/, '');
  const named = entries.filter((entry) =>
    [stemOf(entry), ...namesOf(entry)].some((name) => name !== '' && wordKey(name) === wordKey(typed)),
  );
  const known = [...entries.flatMap((entry) => [String(entry.code), ...namesOf(entry)]), ...(sorts?.words ?? [])];
  return okUnless(named.length > 0 ? [] : [{ code: 'not-in-set', part, typed, meant: nearest(typed, known) }], named);
}

/** The entries that are asked for by code, the letters of a code, name, kind or role. Asking for nothing gives all. */
export function selectFrom<Part extends keyof GameSet>(
  set: GameSet,
  part: Part,
  asked: readonly string[],
): Result<GameSet[Part], HomeError> {
  if (asked.length === 0) return ok(set[part]);
  const results = asked.map((typed) => entriesCalled(set, part, typed));
  const entries: readonly Entry[] = [...new Set(results.flatMap((found) => (found.ok ? found.value : [])))];
  return okUnless(
    results.flatMap((found) => (found.ok ? [] : found.problems)),
    entries as GameSet[Part],
  );
}

/** The command that shows one part of a set. */
function listingCommand<Part extends keyof GameSet>(
  part: Part,
  linesOf: (entries: GameSet[Part]) => string[],
  jsonOf: (entry: GameSet[Part][number]) => unknown,
  ctx: RenderContext,
): CommandUnknownOpts {
  const { lang } = ctx;
  const help = SET_HELP[lang];
  return newCommand(part, help[part], ctx)
    .argument('[which...]', help.which[part])
    .addOption(setOption(lang))
    .option('--json', help.json)
    .action((asked, flags) => {
      const set = chosenSet(flags, lang);
      if (set === undefined) return;
      const chosen = selectFrom(set.contents(), part, asked);
      if (!chosen.ok) throw new BadInput(chosen.problems.map((fault) => say(HOME_ERRORS[lang], fault)).join('\n'));
      if (chosen.value.length === 0) throw new BadInput(SET_WORDS[lang].noneIn(part));
      if (flags.json) for (const entry of chosen.value) printJson(jsonOf(entry));
      else print(linesOf(chosen.value));
    });
}

export const TILES: CommandModule = {
  command: (ctx) => listingCommand('tiles', (tiles) => tileList(tiles, ctx), tileJson, ctx),
};

export const PLOTS: CommandModule = {
  command: (ctx) => listingCommand('plots', (plots) => plotList(plots, ctx), plotJson, ctx),
};

export const CLIENTS: CommandModule = {
  command(ctx) {
    const cardsOf = (clients: readonly Client[]): string[] =>
      clientCards(clients, 'full', ctx, (listing.opts().rules as HouseRules | undefined) ?? LITERAL);
    const listing = listingCommand('clients', cardsOf, clientJson, ctx);
    return listing.addOption(rulesOption(ctx.lang));
  },
};
