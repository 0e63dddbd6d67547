import type { Language } from '../../engine/language.js';

// The frame and the look of the pages that commands write, such as a season or a balance report.

const STYLE = `
:root { --ink: #23302b; --faint: #66716b; --line: #e2ddd0; --felt: #1d4437; --gold: #f2c14e; color-scheme: only light }
* { box-sizing: border-box; margin: 0; min-width: 0; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { font: 16px/1.4 system-ui, 'Segoe UI', Helvetica, Arial, sans-serif; color: var(--ink); background: #f7f4ec;
  overflow-wrap: anywhere; font-variant-numeric: tabular-nums }
h1, h2, h3 { font-family: Georgia, 'Times New Roman', serif; line-height: 1.15 }
a { color: inherit; text-decoration: none }
ol { list-style: none; padding: 0 }
small, dt, .note { color: var(--faint); font-size: .85rem }
header { background: var(--felt); color: #fff; text-align: center; padding: 2rem 1rem 0 }
header p { color: #cfe0d6 }
header > p:first-child { color: var(--gold); text-transform: uppercase; letter-spacing: .18em; font-size: .8rem }
h1 { font-size: clamp(2rem, 7vw, 3.2rem); margin: .3rem 0 .5rem }
main, footer { max-width: 64rem; margin: 0 auto; padding: 0 clamp(.6rem, 3vw, 1.5rem) }
footer { padding-block: 2rem; text-align: center }
h2 { font-size: 1.6rem; margin: 2.2rem 0 .8rem; break-after: avoid }
h3 { font-size: 1.15rem }
.card { background: #fff; border: 1px solid var(--line); border-radius: .7rem; padding: clamp(.6rem, 2.5vw, 1rem) }
.note { margin-top: .5rem }
table { width: 100%; border-collapse: collapse; font-size: clamp(.88rem, 3.6vw, 1rem) }
th, td { padding: .45rem .3rem; text-align: right; overflow-wrap: normal }
thead th { color: var(--faint); font-size: .78rem; font-weight: 500; vertical-align: bottom }
tbody tr { border-top: 1px solid var(--line); break-inside: avoid }
svg { display: block; width: 100%; height: auto }
@media screen and (max-width: 40rem) {
  thead th { font-size: .68rem }
  th, td { padding-inline: .2rem }
}
@page { margin: 14mm }
@media print {
  :root { font-size: 13px }
  body { background: none; font-size: 1rem }
  header { background: none; color: inherit; padding-top: 0; border-bottom: 2px solid var(--felt) }
  header p, header > p:first-child { color: var(--faint) }
  main { padding: 0 }
}`;

/** All of them markup, in which users' text is escaped already. */
export interface PageParts {
  /** The game's title. */
  readonly title: string;
  readonly heading: string;
  /** Below the heading. */
  readonly header: string;
  readonly main: string;
  readonly footer: string;
  /** The page's own rules, after the shared ones. */
  readonly style: string;
}

/** One HTML file that needs no other and runs no script. */
export function htmlPage({ title, heading, header, main, footer, style }: PageParts, lang: Language): string {
  return `<!DOCTYPE html>
<html lang="${lang}">
<head><meta charset="utf-8"/><meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>${title} · ${heading}</title><style>${STYLE}${style}</style></head>
<body>
<header><p>${title}</p><h1>${heading}</h1>${header}</header>
<main>${main}</main>
<footer class="note">${footer}</footer>
</body>
</html>
`;
}
