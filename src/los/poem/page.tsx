import './page.css';
import type { VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import type { Pile } from '../art/cards.terminal.js';
import { burstDrawing } from '../art/drawing.js';
import { Art, CardFace } from '../art/page.js';
import { HUNTER } from '../art/people.js';
import { cardCode } from '../formats/codes.js';
import { verseOf } from '../formats/text-files.js';
import { TABLE_WORDS } from '../play/tv.words.js';
import { interrupted, lineAt, type PoemState, pileTopsOf } from './model.js';
import { DEAL_WORDS } from './words.js';

interface PilesProps {
  readonly piles: readonly Pile[];
  readonly rows: 1 | 2;
  readonly lang: Language;
}

/** The cards as large as their room allows. */
export function Piles({ piles, rows, lang }: PilesProps): VNode {
  return (
    <div class="piles" style={{ '--rows': rows, '--columns': Math.ceil(piles.length / rows) }}>
      <ol>
        {piles.map(({ card, isMarked }, pile) => (
          <li key={pile} class={card === null ? 'bare' : isMarked ? 'newest' : ''}>
            {card && <CardFace key={cardCode(card)} card={card} lang={lang} />}
          </li>
        ))}
      </ol>
    </div>
  );
}

interface DealProps {
  readonly recital: PoemState;
  readonly lang: Language;
}

/** The line so far. Its last word keeps its place unseen, so that nothing moves when it comes, or the hunter does. */
function Verse({ recital, lang }: DealProps): VNode {
  const { beat, poem } = recital;
  if (beat < 0) return <p class="verse counting">{DEAL_WORDS[lang].countdown(-beat)}</p>;
  const { lead, lastWord } = verseOf(itemAt(poem, lineAt(recital)));
  return (
    <p class="verse">
      {lead} <em class={beat % 2 === 1 ? '' : 'unsaid'}>{lastWord}</em>
    </p>
  );
}

export function DealScene({ recital, lang }: DealProps): VNode {
  const { poem, beat, isPaused } = recital;
  return (
    <section class="deal" style={{ '--letters': Math.max(...poem.map((line) => line.length)) }}>
      <Piles piles={pileTopsOf(recital)} rows={2} lang={lang} />
      <ol class="poem">
        {poem.map((line, index) => (
          <li key={index} aria-current={beat >= 0 && index === lineAt(recital)}>
            {line}
          </li>
        ))}
      </ol>
      <Verse recital={recital} lang={lang} />
      {isPaused && (
        <p class="paused" role="status">
          {TABLE_WORDS[lang].paused}
        </p>
      )}
    </section>
  );
}

/** Covers the page. */
export function Bang({ recital, lang }: DealProps): VNode {
  return (
    <div class="bang" role="alert">
      <div class="flash">
        <Art drawing={burstDrawing(160, 110, 'orange')} />
        <Art drawing={burstDrawing(160, 110, 'loss')} />
        <h1>{DEAL_WORDS[lang].bang.toUpperCase()}</h1>
      </div>
      <div class="hunter">
        <Art drawing={HUNTER} />
      </div>
      <p>{interrupted(recital, lang)}</p>
    </div>
  );
}
