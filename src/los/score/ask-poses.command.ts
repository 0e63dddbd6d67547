import type { Language } from '../../engine/language.js';
import { BadInput } from '../../platform/cli/exit.js';
import { readStandardInput } from '../../platform/files/read.js';
import { askText, canPrompt } from '../../platform/tty/prompts.js';
import { isTerminal, STDIN } from '../../platform/tty/streams.js';
import { entriesOnLine, parseEntry, repeatedPlayers, withBushSpelt } from '../formats/entries.js';
import { explain } from '../formats/words.js';
import { SCORE_WORDS } from './words.js';

function objectionTo(texts: readonly string[], lang: Language): string | undefined {
  const entries = texts.map(parseEntry);
  const names = entries.flatMap((entry) => (entry.ok ? (entry.value.name ?? []) : []));
  const [problem] = [...entries.flatMap((entry) => (entry.ok ? [] : entry.problems)), ...repeatedPlayers(names)];
  return problem && explain(problem, lang);
}

async function fromPrompt(lang: Language): Promise<string[]> {
  const entriesIn = (line: string): string[] => entriesOnLine(withBushSpelt(line));
  const texts: string[] = [];
  for (;;) {
    const objection = (line: string): string | undefined => objectionTo([...texts, ...entriesIn(line)], lang);
    const more = entriesIn(await askText(SCORE_WORDS[lang].askPose(texts.length), objection));
    if (more.length === 0) return texts;
    texts.push(...more);
  }
}

async function fromPipe(lang: Language): Promise<string[]> {
  const input = await readStandardInput();
  if (input.ok) return input.value.text.split(/[\r\n]+/).flatMap(entriesOnLine);
  throw new BadInput(input.problems.map((problem) => explain(problem, lang)).join('\n'));
}

/** The poses that the arguments did not give. */
export async function askPoses(lang: Language): Promise<string[]> {
  const texts = canPrompt() ? await fromPrompt(lang) : isTerminal(STDIN) ? [] : await fromPipe(lang);
  if (texts.length === 0) throw new BadInput(SCORE_WORDS[lang].noPoses);
  return texts;
}
