import './page.css';
import type { VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { poseDrawing } from '../art/cards.js';
import { Art, CardFace, RaceTrack } from '../art/page.js';
import { HUNTER, reflectionDrawing } from '../art/people.js';
import { OfferButton, type PhoneProps, type SceneProps } from '../play/controls.js';
import { headingModel } from '../play/model.js';
import { halfTimeModel, lessonModel } from './model.js';

/** A page of the lesson, on a phone or the TV. The player is drawn as in a mirror, like the cards. */
export function LessonPage({ view, lang }: SceneProps): VNode {
  const { title, text, exhibits, race } = lessonModel(view, lang);
  return (
    <section class="lesson">
      <h1>{title}</h1>
      <p>{text}</p>
      {race ? (
        <div class="chase">
          <Art drawing={HUNTER} />
          <RaceTrack race={race} lang={lang} />
        </div>
      ) : (
        <ul class={exhibits.length % 2 === 0 ? 'exhibits in-pairs' : 'exhibits'}>
          {exhibits.map(({ hands, card, pose, caption }) => (
            <li key={caption}>
              <Art drawing={reflectionDrawing(hands)} />
              {card ? <CardFace card={card} lang={lang} /> : <Art drawing={poseDrawing(pose)} />}
              <b>{caption}</b>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function LessonPhone({ view, lang, act }: PhoneProps): VNode {
  const { back, skip, next } = lessonModel(view, lang);
  return (
    <>
      <div key={view.lessonPage} class="phone-scroll">
        <LessonPage view={view} lang={lang} />
      </div>
      <div class="phone-row">
        <OfferButton offer={back ?? skip} act={act} />
        <OfferButton offer={next} variant="primary" icon="next" act={act} />
      </div>
    </>
  );
}

function AdvancedCards({ lang }: { readonly lang: Language }): VNode {
  return (
    <ul class="advanced-cards">
      {halfTimeModel(lang).cards.map(({ card, text }) => (
        <li key={card.kind}>
          <CardFace card={card} lang={lang} />
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}

export function HalfTimePhone({ lang, act }: PhoneProps): VNode {
  return (
    <>
      <div class="phone-scroll">
        <AdvancedCards lang={lang} />
      </div>
      <div class="phone-list">
        {halfTimeModel(lang).choices.map((offer, index) => (
          <OfferButton key={offer.label} offer={offer} variant={index === 0 ? 'primary' : 'normal'} act={act} />
        ))}
      </div>
    </>
  );
}

export function HalfTimeTv({ view, lang }: SceneProps): VNode {
  return (
    <>
      <h1 class="prompt">{headingModel(view, lang).title}</h1>
      <AdvancedCards lang={lang} />
    </>
  );
}
