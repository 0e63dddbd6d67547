import './race.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { TABLE_WORDS } from '../play/tv.words.js';
import { ANIMALS, type Animal } from '../rules/pose.js';
import type { Figure } from '../rules/trail.js';
import { figureDrawing } from './animals.js';
import { CROWN } from './drawing.js';
import { Art, playerStyle } from './page.js';
import { playerInk } from './palette.js';
import { firstSpaceOf, lanesOf, type Race as RaceFacts, SPACES } from './race.js';
import { SHOW_WORDS } from './words.js';

/** Drawn once, however often it hops. */
export function FigureArt({ player, animal }: { readonly player: number; readonly animal: Animal }): VNode {
  return useMemo(() => <Art drawing={figureDrawing(animal, playerInk(player))} />, [player, animal]);
}

interface RaceProps {
  readonly race: RaceFacts;
  readonly lang: Language;
  readonly aloft?: readonly Figure[];
}

/** A lane for each player. Their path is coloured up to their slower figure, so the longest leads. */
export function RaceScene({ race, lang, aloft = [] }: RaceProps): VNode {
  const words = SHOW_WORDS[lang];
  const first = firstSpaceOf(race.trail);
  const lanes = lanesOf(race);
  return (
    <section class="race" aria-label={TABLE_WORDS[lang].trail} style={{ '--spaces': SPACES, '--lanes': lanes.length }}>
      <div class="spaces" aria-hidden="true">
        {range(SPACES).map((step) => (
          <span key={step}>{first + step}</span>
        ))}
      </div>
      {lanes.map((lane) => (
        <div key={lane.player} class={lane.isOut ? 'lane out' : 'lane'} style={playerStyle(lane.player)}>
          <div class="runner">
            <b>{lane.name}</b>
            {lane.isLeader && <Art drawing={CROWN} label={words.leads} />}
            {lane.isOut && <small>{words.isOut}</small>}
          </div>
          <div class="path" role="img" aria-label={words.figures(lane.moose, lane.rabbit)}>
            <div class="behind" style={{ '--at': lane.rear - first }} />
            {ANIMALS.map((animal) => {
              const isAloft = aloft.some((figure) => figure.player === lane.player && figure.animal === animal);
              const aside = lane.moose === lane.rabbit ? (animal === 'moose' ? '-82%' : '-18%') : '-50%';
              return (
                <div
                  key={animal}
                  class={isAloft ? 'figure aloft' : 'figure'}
                  style={{ '--at': lane[animal] - first, '--aside': aside }}
                >
                  <FigureArt player={lane.player} animal={animal} />
                </div>
              );
            })}
          </div>
        </div>
      ))}
    </section>
  );
}
