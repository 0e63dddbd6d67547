import type { VNode } from 'preact';
import { RaceTrack } from '../art/page.js';
import { SHOW_WORDS } from '../art/words.js';
import { OfferButton, PaceButtons, type PhoneProps, PlayerButtons, type SceneProps } from '../play/controls.js';
import { paceModel } from '../poem/model.js';
import { betModel } from './model.js';
import { BET_WORDS } from './words.js';

export function BetPhone({ view, lang, act }: PhoneProps): VNode {
  const { prompt, explanation, bets, start } = betModel(view, lang);
  if (bets.length > 0 || start === undefined)
    return (
      <div class="phone-scroll phone-middle">
        <h2>{prompt}</h2>
        <p>{explanation}</p>
        <div class="phone-list">
          <PlayerButtons offers={bets} class="phone-large" act={act} />
        </div>
      </div>
    );
  return (
    <>
      <div class="phone-scroll phone-middle">
        <h2>{prompt}</h2>
        <OfferButton offer={start} variant="primary" class="phone-huge" icon="play" act={act} />
        <p>{BET_WORDS[lang].watchCards}</p>
      </div>
      <PaceButtons pace={paceModel(view.pace, lang)} act={act} />
    </>
  );
}

/** The race while the table waits for a deal. `prompt` stands in for the model's own. */
export function BetTv({ view, lang, prompt }: SceneProps & { readonly prompt?: string }): VNode {
  const model = betModel(view, lang);
  return (
    <>
      <h1 class="prompt">{prompt ?? model.prompt}</h1>
      {model.explanation && <p class="advice">{model.explanation}</p>}
      <RaceTrack race={model.race} lang={lang} />
      <p class="advice">{model.advice || SHOW_WORDS[lang].rearCounts}</p>
    </>
  );
}
