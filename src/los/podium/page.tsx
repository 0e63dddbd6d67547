import './page.css';
import type { VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { itemAt, range } from '../../engine/lists.js';
import { say } from '../../shared/text/grammar.js';
import { CROWN } from '../art/drawing.js';
import { Art, playerStyle } from '../art/page.js';
import { FigureArt } from '../art/race.page.js';
import { SHOW_WORDS } from '../art/words.js';
import type { GameResult } from '../rules/game.js';
import { ANIMALS } from '../rules/pose.js';
import { podiumOf, praisesOf, winnersText } from './model.js';
import { PRAISES } from './words.js';

function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {range(48).map((piece) => (
        // Steps of irrational length scatter evenly and never line up.
        <i
          key={piece}
          style={{ ...playerStyle(piece), '--across': (piece * 0.7549) % 1, '--down': (piece * 0.5698) % 1 }}
        />
      ))}
    </div>
  );
}

/** The end of a game: the winner, the podium, and something kind for everyone. */
export function Podium({ result, lang }: { readonly result: GameResult; readonly lang: Language }): VNode {
  const { players } = result.table;
  const praises = praisesOf(result);
  return (
    <section class="podium">
      <Confetti />
      <h1>{winnersText(result, lang)}</h1>
      <div class="steps" aria-hidden="true">
        {podiumOf(result).map(({ player, place }) => (
          <div key={player} class={`step place-${place}`} style={playerStyle(player)}>
            {place === 1 && <Art drawing={CROWN} />}
            <div class="pair">
              {ANIMALS.map((animal) => (
                <FigureArt key={animal} player={player} animal={animal} />
              ))}
            </div>
            <div class="block">
              <span>{place}</span>
              <b>{itemAt(players, player)}</b>
            </div>
          </div>
        ))}
      </div>
      <ol class="honours" style={{ '--count': Math.max(6, result.ranking.length) }}>
        {result.ranking.map(({ player, place, moose, rabbit }) => (
          <li key={player} style={playerStyle(player)}>
            <span class="place">{place}</span>
            <b>{itemAt(players, player)}</b>
            <small>{SHOW_WORDS[lang].figures(moose, rabbit)}</small>
            <p>{say(PRAISES[lang], itemAt(praises, player))}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
