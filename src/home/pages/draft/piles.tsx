import type { VNode } from 'preact';
import type { Language } from '../../../engine/language.js';
import { capitalised } from '../../../shared/text/grammar.js';
import { BACK_NAMES } from '../../art/words.js';
import type { DraftAction } from '../../referee/play/moves.js';
import { BACKS, type TileBack } from '../../referee/play/piles.js';
import type { View } from '../../referee/play/view.js';
import { KINDS } from '../../rules/kinds.js';
import { DRAFT_WORDS } from '../../words/draft.js';
import { PAGE_WORDS } from '../../words/pages.js';
import { BackArt } from '../art.js';
import { TileCard } from '../tile-card.js';

interface SupplyProps {
  readonly view: View;
  readonly lang: Language;
  /** Undefined unless it is this player's turn. */
  readonly onPick?: ((action: DraftAction) => void) | undefined;
}

/** "4×3, blue back". */
export function reverseText({ width, depth, back }: TileBack, lang: Language): string {
  return `${width}×${depth}, ${DRAFT_WORDS[lang].back(BACK_NAMES[lang][back])}`;
}

function Piles({ view, lang, onPick }: SupplyProps): VNode {
  return (
    <>
      {BACKS.filter((back) => view.piles.some((pile) => pile.back === back)).map((back) => (
        <section key={back} class="pile-group">
          <h3>{capitalised(DRAFT_WORDS[lang].backs[back])}</h3>
          <div>
            {view.piles
              .filter((pile) => pile.back === back)
              .map(({ count, ...pile }) => (
                <button
                  key={`${pile.width} ${pile.depth}`}
                  type="button"
                  class={`pile ${count > 1 ? 'is-stacked' : ''}`}
                  style={{ '--width': pile.width }}
                  aria-label={`${reverseText(pile, lang)}: ${PAGE_WORDS[lang].tiles(count)}`}
                  disabled={!onPick}
                  // Bots answer so fast that the second half of a double tap would take another tile.
                  onClick={({ detail }) => detail < 2 && onPick?.({ move: 'take', pile })}
                >
                  <span class="pile-back">
                    <BackArt reverse={pile} />
                    <small>{count}</small>
                  </span>
                  <b>
                    {pile.width}×{pile.depth}
                  </b>
                </button>
              ))}
          </div>
        </section>
      ))}
    </>
  );
}

/** All that can be taken: the discards face up, and the piles by their backs. */
export function Supply(props: SupplyProps): VNode {
  const { view, lang, onPick } = props;
  return (
    <div class={`supply ${view.discarded.length > 0 ? 'has-discards' : ''}`}>
      {view.discarded.length > 0 && (
        <section class="discarded">
          <h3>
            {DRAFT_WORDS[lang].discarded} ({view.discarded.length})
          </h3>
          <div class="tile-cards">
            {view.discarded
              .toSorted((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind))
              .map((tile) => (
                <TileCard
                  key={tile.code}
                  tile={tile}
                  lang={lang}
                  onChoose={onPick && (() => onPick({ move: 'salvage', tile: String(tile.code) }))}
                />
              ))}
          </div>
        </section>
      )}
      <Piles {...props} />
    </div>
  );
}
