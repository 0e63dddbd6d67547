import type { VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { poseDrawing } from '../art/cards.js';
import { Art, playerStyle, poseLabel } from '../art/page.js';
import { TABLE_WORDS } from '../play/tv.words.js';
import type { MatchView } from '../play/view.js';
import { Piles } from '../poem/page.js';
import type { Pose } from '../rules/pose.js';

/** The players look at it as they look at the cards, so it is a mirror too. */
export function PoseArt({ pose, lang }: { readonly pose: Pose; readonly lang: Language }): VNode {
  return <Art drawing={poseDrawing(pose)} label={poseLabel(pose, lang)} />;
}

/** The cards at the bang, and each pose as it is entered, so that its player can nod and let go. */
export function Poses({ view, lang }: { readonly view: MatchView; readonly lang: Language }): VNode {
  const { game, order, poses, cards, phase } = view;
  const words = TABLE_WORDS[lang];
  const hasCards = phase === 'card' || cards.some((card) => card !== null);
  return (
    <>
      <h1 class="prompt">{phase === 'card' ? words.letGo : words.freeze}</h1>
      {hasCards && <Piles piles={cards.map((card) => ({ card }))} rows={1} lang={lang} />}
      <ul class="posers">
        {order.map((player, turn) => {
          const pose = poses[turn];
          return (
            <li key={player} class={pose ? 'posed' : ''} style={playerStyle(player)}>
              <b>{itemAt(game.players, player)}</b>
              {pose ? <PoseArt pose={pose} lang={lang} /> : <span class="awaited">?</span>}
            </li>
          );
        })}
      </ul>
    </>
  );
}
