import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkDestination, HTML, SVG, tableKind } from '../../src/platform/cli/output-file.js';
import { folderWith } from '../support/run.js';

const ROWS = tableKind('.csv', /^file[,;]/);

function mayReplace(kind, name, content) {
  try {
    checkDestination(join(folderWith({ [name]: content }), name), kind, 'en');
    return true;
  } catch (error) {
    expect(error.message).toContain('holds something other');
    return false;
  }
}

describe('-o', () => {
  it.each([
    [SVG, 'a.svg', '<?xml version="1.0"?>\n<!-- edited -->\n<svg>\n</svg>'],
    [SVG, 'a.html', '<svg>\n</svg>'],
    [SVG, 'a', ' \n'],
    [HTML, 'a.html', `<!DOCTYPE html>\n${'x'.repeat(6 << 20)}`],
    [ROWS, 'a.csv', '\ufefffile;game\r\na;b\r\n'],
    [ROWS, 'a.csv', Buffer.from('\ufefffile,game\r\na,b\r\n', 'utf16le')],
    [ROWS, 'a.csv', 'to come\n'],
  ])('replaces a file of its own kind, or one that holds nothing (%#)', (kind, name, content) => {
    expect(mayReplace(kind, name, content)).toBe(true);
  });

  it.each([
    [SVG, 'a.svg', '{"rooms":[]}'],
    [SVG, 'a.html', '<!DOCTYPE html>\n<html><svg></svg></html>'],
    [SVG, 'notes.txt', 'buy sand'],
    [HTML, 'game', '// ours\n{"houses":[]}'],
    [ROWS, 'a.csv', Buffer.from('\ufeff{"rounds":[]}', 'utf16le')],
    [ROWS, 'results.csv', 'date,player,points\n2026-03-14,Ann,20\n'],
    [ROWS, 'members.csv', 'Ann\nBob\n'],
  ])('leaves any other alone, whatever its name (%#)', (kind, name, content) => {
    expect(mayReplace(kind, name, content)).toBe(false);
  });

  it('looks through a link', () => {
    const folder = folderWith({ 'game.json': readFileSync('fixtures/examples/table.json') });
    symlinkSync(join(folder, 'game.json'), join(folder, 'a.svg'));
    expect(() => checkDestination(join(folder, 'a.svg'), SVG, 'en')).toThrow('holds something other');
  });
});
