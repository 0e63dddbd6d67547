import { readFileSync } from 'node:fs';

export const releasedText = (path) => readFileSync(`fixtures/saves/${path}`, 'utf8');
export const releasedJson = (path) => JSON.parse(releasedText(path));

/** What the release that saved the games of a folder said of each. */
export const releasedResults = (folder) =>
  releasedText(`${folder}/results.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
