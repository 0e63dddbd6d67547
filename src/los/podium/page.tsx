import './page.css';
import type { VNode } from 'preact';
import { range } from '../../engine/lists.js';
import { Icon } from '../../platform/browser/controls.js';
import { figureDrawing } from '../art/animals.js';
import { CROWN } from '../art/drawing.js';
import { Art, FigureArt, playerStyle } from '../art/page.js';
import { Name, type SceneProps } from '../play/controls.js';
import { scoreGame } from '../rules/game.js';
import { ANIMALS } from '../rules/pose.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { confettiAt, podiumModel } from './model.js';

export function PodiumPhone({ view, lang }: SceneProps): VNode {
  const { headline, rows } = podiumModel(scoreGame(view.game), lang);
  return (
    <div class="phone-scroll phone-middle">
      <h2>{headline}</h2>
      <ol class="card phone-ranking">
        {rows.map((row) => (
          <li key={row.player}>
            <div>
              <b>{row.place === 1 ? <Icon name="crown" /> : `${row.place}.`}</b>
              <Name player={row.player} name={row.name} />
              {ANIMALS.map((animal) => (
                <span key={animal} title={SHAPE_WORDS[lang].name[animal]}>
                  <Art drawing={figureDrawing(animal)} />
                  {row[animal]}
                </span>
              ))}
            </div>
            <small>{row.praise}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {range(48).map((piece) => {
        const { across, down } = confettiAt(piece);
        return <i key={piece} style={{ ...playerStyle(piece), '--across': across, '--down': down }} />;
      })}
    </div>
  );
}

export function PodiumTv({ view, lang }: SceneProps): VNode {
  const { headline, rows, steps } = podiumModel(scoreGame(view.game), lang);
  return (
    <section class="podium">
      <Confetti />
      <h1>{headline}</h1>
      <div class="steps" aria-hidden="true">
        {steps.map(({ player, name, place }) => (
          <div key={player} class={`step place-${place}`} style={playerStyle(player)}>
            {place === 1 && <Art drawing={CROWN} />}
            <div class="pair">
              {ANIMALS.map((animal) => (
                <FigureArt key={animal} player={player} animal={animal} />
              ))}
            </div>
            <div class="block">
              <span>{place}</span>
              <b>{name}</b>
            </div>
          </div>
        ))}
      </div>
      <ol class="ranking" style={{ '--count': Math.max(6, rows.length) }}>
        {rows.map(({ player, name, place, figures, praise }) => (
          <li key={player} style={playerStyle(player)}>
            <span class="place">{place}</span>
            <b>{name}</b>
            <small>{figures}</small>
            <p>{praise}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
