import './page.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { burstDrawing } from '../art/drawing.js';
import { Art, CardFace } from '../art/page.js';
import { HUNTER } from '../art/people.js';
import { cardCode } from '../formats/codes.js';
import { OfferButton, PaceButtons, type PhoneProps, type SceneProps } from '../play/controls.js';
import type { MatchView } from '../play/view.js';
import type { Card } from '../rules/card.js';
import { bangMsAt, interruptedLine, pileTopsOf, poemModel, type VerseModel, verseModel } from './model.js';
import { DEAL_WORDS } from './words.js';

/** The line so far. Its last word keeps its place unseen, so that nothing moves when it comes, or the hunter does. */
function Verse({ verse, class: name }: { readonly verse: VerseModel; readonly class: string }): VNode {
  if (verse.countdown) return <p class={`${name} counting`}>{verse.countdown}</p>;
  return (
    <p class={name}>
      {verse.lead} <em class={verse.isLastWordSaid ? '' : 'unsaid'}>{verse.lastWord}</em>
    </p>
  );
}

export function PoemPhone({ view, lang, act }: PhoneProps): VNode | null {
  const { poem, toggle, redeal, pace } = poemModel(view, lang);
  if (poem === undefined) return null;
  return (
    <>
      <div class="phone-scroll phone-middle">
        <Verse class="phone-verse" verse={verseModel(poem, lang)} />
      </div>
      {redeal && <OfferButton offer={redeal} act={act} />}
      <OfferButton
        offer={toggle}
        variant="primary"
        class="phone-large"
        icon={poem.isPaused ? 'play' : 'pause'}
        act={act}
      />
      <PaceButtons pace={pace} act={act} />
    </>
  );
}

interface PilesProps {
  readonly piles: readonly { readonly card: Card | null; readonly isMarked?: boolean }[];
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

export function PoemTv({ view, lang }: SceneProps): VNode | null {
  const { poem: state } = poemModel(view, lang);
  if (state === undefined) return null;
  const verse = verseModel(state, lang);
  return (
    <section class="deal" style={{ '--letters': Math.max(...state.poem.map((line) => line.length)) }}>
      <Piles piles={pileTopsOf(state)} rows={2} lang={lang} />
      <ol class="poem">
        {state.poem.map((line, index) => (
          <li key={index} aria-current={index === verse.index}>
            {line}
          </li>
        ))}
      </ol>
      <Verse class="verse" verse={verse} />
      {state.isPaused && (
        <p class="paused" role="status">
          {DEAL_WORDS[lang].paused}
        </p>
      )}
    </section>
  );
}

/** Whether the hunter has only just come, for a `share` of the usual time. A page that opens later does not show the bang again. */
export function useBang({ phase, narration, pace }: MatchView, share = 1): boolean {
  const [wasReading, setWasReading] = useState(false);
  useEffect(() => {
    if (phase === 'reading') return setWasReading(true);
    const timer = setTimeout(() => setWasReading(false), share * bangMsAt(pace));
    return () => clearTimeout(timer);
  }, [phase]);
  return wasReading && narration?.isBang === true;
}

/** Covers the page. */
export function Bang({ view, lang }: SceneProps): VNode {
  const { poem } = poemModel(view, lang);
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
      <p>{poem && interruptedLine(poem, lang)}</p>
    </div>
  );
}
