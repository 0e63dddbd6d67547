import type { Language } from '../../engine/language.js';
import { tell } from '../../platform/cli/output.js';
import { askChoice, askText } from '../../platform/tty/prompts.js';
import { answeredTile, answersFor, TILE_QUESTIONS, type TileAnswers } from '../formats/tile-answers.js';
import { KINDS } from '../rules/kinds.js';
import type { Tile } from '../rules/tile.js';
import { EDITOR_WORDS } from '../words/editor.js';
import { KIND_NOUNS } from '../words/nouns.js';
import { OWN_BOX_WORDS } from '../words/own-box.js';

/** The editor's questions about a tile, with its present answers filled in. */
export async function askTileAgain(old: Tile, lang: Language): Promise<Tile> {
  const { questions, advice } = EDITOR_WORDS[lang];
  const earlier = answersFor(old, old, lang);
  const kinds = [...new Set([old.kind, ...KINDS])].map((value) => ({ value, name: KIND_NOUNS[lang][value].one }));
  const kind = await askChoice(questions.kind, kinds, lang);
  let answers: TileAnswers = { kind };
  for (const question of TILE_QUESTIONS.filter(
    (asked) => asked !== 'kind' && (asked !== 'gate' || kind === 'garage'),
  )) {
    tell(advice[question], lang, 'dim');
    // No garage is whole before its gate is known.
    const soFar = question === 'gate' || question === 'items' ? answers : { ...answers, kind: 'hall' };
    const objection = (typed: string): string | undefined =>
      answeredTile({ ...soFar, [question]: typed }, lang) ? undefined : OWN_BOX_WORDS[lang].cannotRead;
    answers = { ...answers, [question]: await askText(questions[question], objection, earlier[question]) };
  }
  return { ...(answeredTile(answers, lang) as Tile), code: old.code, name: old.name };
}
