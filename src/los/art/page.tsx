import './page.css';
import type { CSSProperties, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { valueCode } from '../formats/codes.js';
import type { Card } from '../rules/card.js';
import { ANIMALS, type Animal, type Pose, SIDES } from '../rules/pose.js';
import type { Figure } from '../rules/trail.js';
import { SHAPE_WORDS, titlesOf } from '../rules/words.js';
import { figureDrawing } from './animals.js';
import { cardDrawing, poseDrawing } from './cards.js';
import { attributesOf, CROWN, type Drawing, viewBoxOf } from './drawing.js';
import { PALETTE, playerInk } from './palette.js';
import { firstSpaceOf, lanesOf, type Race, SPACES } from './race.js';
import { SHOW_WORDS } from './words.js';

const LONGEST_TITLE = 22;

/** A drawing, as wide as the page's CSS makes it. With no label it is only decoration. */
export function Art({ drawing, label }: { readonly drawing: Drawing; readonly label?: string }): VNode {
  return (
    <svg class="art" viewBox={viewBoxOf(drawing)} role="img" aria-label={label} aria-hidden={label === undefined}>
      {drawing.marks.map((mark) => (
        <path {...attributesOf(mark)} />
      ))}
    </svg>
  );
}

/** Gives an element, and all within it, `--player`. */
export function playerStyle(player: number): CSSProperties {
  return { '--player': PALETTE[playerInk(player)].hex };
}

function handsText(hands: Extract<Card, { kind: 'hands' }> | Exclude<Pose, 'bush'>, lang: Language): string {
  const { hand, side } = SHAPE_WORDS[lang];
  return SIDES.flatMap((own) => {
    const shown = hands[own];
    return shown ? `${side[own]}: ${hand[shown]}` : [];
  }).join(', ');
}

/** A pose in words, for those who cannot see its picture. */
function poseLabel(pose: Pose, lang: Language): string {
  const { name } = SHAPE_WORDS[lang];
  return pose === 'bush' ? name.bush : handsText(pose, lang) + (pose.hasTongue ? `, ${name.tongue}` : '');
}

/** A card with its title. It fills the width that it is given. */
export function CardFace({ card, lang }: { readonly card: Card; readonly lang: Language }): VNode {
  const title = titlesOf(card, lang).find((text) => text.length <= LONGEST_TITLE);
  const label = `${card.kind === 'hands' ? handsText(card, lang) : title} ${valueCode(card)}`.trim();
  // Every beat redraws the table, though only one card has changed.
  const picture = useMemo(() => <Art drawing={cardDrawing(card)} label={label} />, [label]);
  return (
    <div class="card-face">
      <div>
        <b aria-hidden="true">{title}</b>
        {picture}
      </div>
    </div>
  );
}

/** The players look at it as they look at the cards, so it is a mirror too. */
export function PoseArt({ pose, lang }: { readonly pose: Pose; readonly lang: Language }): VNode {
  return <Art drawing={poseDrawing(pose)} label={poseLabel(pose, lang)} />;
}

/** Drawn once, however often it hops. */
export function FigureArt({ player, animal }: { readonly player: number; readonly animal: Animal }): VNode {
  return useMemo(() => <Art drawing={figureDrawing(animal, playerInk(player))} />, [player, animal]);
}

interface RaceProps {
  readonly race: Race;
  readonly lang: Language;
  readonly aloft?: readonly Figure[];
}

/** A lane for each player. Their path is coloured up to their slower figure, so the longest leads. */
export function RaceTrack({ race, lang, aloft = [] }: RaceProps): VNode {
  const words = SHOW_WORDS[lang];
  const first = firstSpaceOf(race.trail);
  const lanes = lanesOf(race);
  return (
    <section class="race" aria-label={words.trail} style={{ '--spaces': SPACES, '--lanes': lanes.length }}>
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
