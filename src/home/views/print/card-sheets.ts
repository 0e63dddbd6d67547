import { type Language, labelIn } from '../../../engine/language.js';
import { capitalised, printable } from '../../../shared/text/grammar.js';
import { type Client, isParent } from '../../rules/family.js';
import type { HouseRules } from '../../rules/house-rules.js';
import { clientName, ROLE_NAMES } from '../../words/names.js';
import { PRINT_WORDS } from '../../words/print.js';
import { cardEntries } from '../client-cards.js';
import { Column, pointsLabel, shortened, svgText } from '../svg-plan/lettering.js';
import { box, COLOURS, disc, placed } from '../svg-plan/svg.js';
import { clientColour, EMBLEM } from '../svg-plan/tiles.js';
import { BLEED, cutMarks, drawnPage, heading, type Laid, layOut, onBackOfSheet } from './page.js';

const [WIDTH, HEIGHT] = [89, 58];
const BAND = 12;
const PADDING = 4;
const SIZE = 4;

function bodyOf(client: Client, width: number, rules: HouseRules, lang: Language): Column {
  const column = new Column(width);
  if (client.about !== undefined) {
    column.write(printable(labelIn(client.about, lang)), { size: 3.2, isItalic: true, colour: COLOURS.faint });
  }
  for (const { points, text } of cardEntries(client, 'full', lang, rules)) {
    const type = { size: 3.2, isBold: true, colour: COLOURS.paper, anchor: 'middle' } as const;
    const fill = points > 0 ? COLOURS.good : COLOURS.bad;
    column.skip(3);
    column.beside((y) => disc(3, y - 1.4, 3, { fill }) + svgText(3, y - 0.3, pointsLabel(points), type), SIZE);
    column.write(capitalised(text), { size: SIZE }, 8.5);
  }
  return column;
}

/** A wordy card is set smaller until it fits. */
function fittedBody(client: Client, rules: HouseRules, lang: Language): string {
  const room = HEIGHT - BAND - 2 * PADDING + 2;
  for (let scale = 1; ; scale *= 0.93) {
    const body = bodyOf(client, (WIDTH - 2 * PADDING) / scale, rules, lang);
    if (body.height * scale <= room) return placed(PADDING, BAND + PADDING - 1.5, body.markup, 0, scale);
  }
}

function cardFrontOf(laid: Laid<Client>, rules: HouseRules, lang: Language): string {
  const client = laid.piece;
  const [large, small] = [{ size: 6, isBold: true }, { size: 3.2, anchor: 'end' } as const];
  const face = [
    box(-BLEED, -BLEED, WIDTH + 2 * BLEED, BAND + BLEED, { fill: clientColour(client) }),
    box(0, 0, WIDTH, HEIGHT, { fill: 'none', stroke: COLOURS.faint, 'stroke-width': 0.12 }),
    svgText(PADDING, 8.4, shortened(capitalised(clientName(client, lang)), 54, large), large),
    svgText(WIDTH - PADDING, 5.4, shortened(printable(client.code ?? ''), 26, small), { ...small, isBold: true }),
    svgText(WIDTH - PADDING, 9.4, ROLE_NAMES[lang][client.role], small),
    fittedBody(client, rules, lang),
  ];
  return placed(laid.x, laid.y, face.join('')) + cutMarks(laid);
}

function cardBackOf({ piece, x, y }: Laid<Client>, lang: Language): string {
  const pile = isParent(piece.role) ? ROLE_NAMES[lang][piece.role] : PRINT_WORDS[lang].relative;
  return [
    box(x - BLEED, y - BLEED, WIDTH + 2 * BLEED, HEIGHT + 2 * BLEED, { fill: clientColour(piece) }),
    placed(x + WIDTH / 2, y + HEIGHT / 2 - 5, EMBLEM, 0, 0.4),
    svgText(x + WIDTH / 2, y + HEIGHT / 2 + 13, capitalised(pile), { size: 5.5, anchor: 'middle' }),
  ].join('');
}

/** Each page of client cards, and after it the page of their backs. */
export function cardPages(clients: readonly Client[], title: string, rules: HouseRules, lang: Language): string[] {
  const words = PRINT_WORDS[lang];
  return layOut(clients, () => [WIDTH, HEIGHT]).flatMap((page) => [
    drawnPage(heading(`${title} · ${words.clients}`), ...page.map((laid) => cardFrontOf(laid, rules, lang))),
    drawnPage(heading(`${title} · ${words.clientBacks}`), ...page.map((laid) => cardBackOf(onBackOfSheet(laid), lang))),
  ]);
}
