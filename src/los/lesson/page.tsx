import './page.css';
import type { VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { poseDrawing } from '../art/cards.js';
import { Art, CardFace } from '../art/page.js';
import { HUNTER, reflectionDrawing } from '../art/people.js';
import { RaceScene } from '../art/race.page.js';
import { poseOf } from '../rules/pose.js';
import { ADVANCED_CARDS, EXHIBITS, sampleRace } from './model.js';
import { LESSON_WORDS } from './words.js';

/** A page of the lesson, for a phone or the table. The player is drawn as in a mirror, like the cards. */
export function Lesson({ page, lang }: { readonly page: number; readonly lang: Language }): VNode {
  const { pages, sampleNames } = LESSON_WORDS[lang];
  const { title, text, captions } = itemAt(pages, page);
  const exhibits = EXHIBITS[page];
  return (
    <section class="lesson">
      <h1>{title}</h1>
      <p>{text}</p>
      {exhibits ? (
        <ul class={exhibits.length % 2 === 0 ? 'exhibits in-pairs' : 'exhibits'}>
          {exhibits.map(({ hands, card }, index) => (
            <li key={captions[index]}>
              <Art drawing={reflectionDrawing(hands)} />
              {card ? (
                <CardFace card={card} lang={lang} />
              ) : (
                <Art drawing={poseDrawing(poseOf(hands.left, hands.right, false))} />
              )}
              <b>{captions[index]}</b>
            </li>
          ))}
        </ul>
      ) : (
        <div class="chase">
          <Art drawing={HUNTER} />
          <RaceScene race={sampleRace(sampleNames)} lang={lang} />
        </div>
      )}
    </section>
  );
}

/** The three kinds of card that half-time brings in. */
export function AdvancedCards({ lang }: { readonly lang: Language }): VNode {
  return (
    <ul class="advanced-cards">
      {ADVANCED_CARDS.map((card, index) => (
        <li key={card.kind}>
          <CardFace card={card} lang={lang} />
          <p>{LESSON_WORDS[lang].advanced[index]}</p>
        </li>
      ))}
    </ul>
  );
}
