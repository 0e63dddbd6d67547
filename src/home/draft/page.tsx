import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { itemAt, sumOf } from '../../engine/lists.js';
import { Dialog, IconButton } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { BackArt, PlotArt, TileCard } from '../art/page.js';
import { BACK_NAMES } from '../art/words.js';
import { tileSummary } from '../build/words.js';
import {
  awaitedNames,
  Button,
  ConfirmButton,
  isAwaited,
  nameAt,
  type Page,
  PageFrame,
  Players,
  type SeatPage,
  StatusLine,
} from '../play/frame.js';
import { tilesInHand } from '../play/rulebook/draft.js';
import type { DraftAction } from '../play/rulebook/moves.js';
import { BACKS, type DraftTurn, type TileBack } from '../play/rulebook/state.js';
import type { View } from '../play/rulebook/view.js';
import { PAGE_WORDS, PLAY_WORDS } from '../play/words.js';
import { KINDS } from '../rules/kinds.js';
import { SIDE_NAMES } from '../rules/names.words.js';
import { areaOf, type Tile } from '../rules/tile.js';
import { DRAFT_WORDS } from './words.js';

interface SupplyProps {
  readonly view: View;
  readonly lang: Language;
  /** Undefined unless it is this player's turn. */
  readonly onPick?: ((action: DraftAction) => void) | undefined;
}

/** "4×3, blue back". */
function reverseText({ width, depth, back }: TileBack, lang: Language): string {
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
function Supply(props: SupplyProps): VNode {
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

function turnText(turn: DraftTurn, name: string, lang: Language): string {
  const { take, pass } = DRAFT_WORDS[lang].turns;
  if (turn.move === 'pass') return pass(name);
  if (turn.move === 'salvage') return take(name, tileSummary(turn.tile, lang));
  return take(name, turn.tile ? tileSummary(turn.tile, lang) : reverseText(turn.pile, lang));
}

/** The last round of turns, and whoever has put a seen tile back. */
function Turns({ view, extras, lang }: Page): VNode {
  const takenBack = extras.takenBack.flatMap((count, seat) => (count > 0 ? `${nameAt(view, seat)} ${count}×` : []));
  return (
    <ul class="turns aside">
      {view.turns.slice(-view.seats.length).map((turn, index) => (
        <li key={index}>{turnText(turn, nameAt(view, turn.seat), lang)}</li>
      ))}
      {takenBack.length > 0 && <li>{PLAY_WORDS[lang].takenBack(takenBack.join(', '))}</li>}
    </ul>
  );
}

export function DraftTable(page: Page): VNode {
  const { view, lang } = page;
  const words = PAGE_WORDS[lang];
  const call = view.phase === 'discards' ? words.allDiscard : words.picking(awaitedNames(view).join());
  return (
    <PageFrame page={page} name="draft-table" top={<StatusLine>{call}</StatusLine>} bottom={<Players page={page} />}>
      <Supply view={view} lang={lang} />
      <Turns {...page} />
    </PageFrame>
  );
}

function areaText(tiles: readonly Tile[], { own: { house }, lang }: SeatPage): string {
  return DRAFT_WORDS[lang].area(sumOf(tiles, areaOf), areaOf(house.plot));
}

/** The whole hand beside the plot that it is for. */
function HandDialog({ page, onClose }: { readonly page: SeatPage; readonly onClose: () => void }): VNode {
  const { lang } = page;
  const { house } = page.own;
  const { plot } = house;
  return (
    <Dialog title={PAGE_WORDS[lang].yourTiles} onClose={onClose}>
      <div class="tile-cards">
        {tilesInHand(house).map((tile) => (
          <TileCard key={tile.code} tile={tile} lang={lang} onChoose={undefined} />
        ))}
      </div>
      <p>{capitalised(DRAFT_WORDS[lang].plot(`${plot.width}×${plot.depth}`, SIDE_NAMES[lang][plot.road]))}</p>
      <PlotArt plan={house} plot={plot} lang={lang} />
    </Dialog>
  );
}

/** The newest tile comes first, and is turned over as it arrives. */
function DraftedTiles(page: SeatPage): VNode {
  const { view, lang, own } = page;
  const words = PAGE_WORDS[lang];
  const [isOpen, setOpen] = useState(false);
  const tiles = tilesInHand(own.house);
  return (
    <section class="drafted">
      <p>
        <b>
          {words.yourTiles} ({tiles.length})
        </b>{' '}
        {tiles.length > 0 && areaText(tiles, page)}
      </p>
      <IconButton icon="up" label={words.tilesAndPlot} onPress={() => setOpen(true)} />
      <div class="tile-row" key={tiles.length}>
        {tiles.length === 0 && <p>{view.isOpenDraft ? words.onlyBacksInOpen : words.onlyBacks}</p>}
        {tiles.toReversed().map((tile) => (
          <TileCard key={tile.code} tile={tile} lang={lang} onChoose={undefined} />
        ))}
      </div>
      {isOpen && <HandDialog page={page} onClose={() => setOpen(false)} />}
    </section>
  );
}

export function Picking(page: SeatPage): VNode {
  const { view, own, lang, play } = page;
  const [words, draft] = [PAGE_WORDS[lang], DRAFT_WORDS[lang]];
  const [isTurn, isLate] = [isAwaited(page), view.phase === 'second-wave'];
  const mayPick = isTurn && !page.isBusy;
  const held = tilesInHand(own.house).length;
  const top = (
    <>
      <StatusLine isYours={isTurn}>
        {isTurn ? (isLate ? words.yourLatePick : words.yourPick) : words.picking(awaitedNames(view).join())}
      </StatusLine>
      {isLate && isTurn && (
        <ConfirmButton
          page={page}
          warning={draft.passAdvice}
          onPress={mayPick && own.mayPass && (() => play({ move: 'pass' }))}
        >
          {draft.pass}
        </ConfirmButton>
      )}
    </>
  );
  const { hasPassed } = itemAt(view.seats, own.seat);
  return (
    <PageFrame
      page={page}
      name="picking"
      title={isLate ? undefined : draft.pick(Math.min(held + 1, view.handSize), view.handSize)}
      top={top}
      bottom={<DraftedTiles {...page} />}
    >
      {isLate && !hasPassed && <small class="aside">{own.mayPass ? draft.salvageAdvice : draft.cannotPass}</small>}
      <Supply view={view} lang={lang} onPick={mayPick ? play : undefined} />
      <Players page={page} />
      <Turns {...page} />
    </PageFrame>
  );
}

export function Discarding(page: SeatPage): VNode {
  const { view, own, lang, play, isBusy } = page;
  const [words, draft] = [PAGE_WORDS[lang], DRAFT_WORDS[lang]];
  const [marked, setMarked] = useState<readonly string[]>([]);
  const isChoosing = isAwaited(page);
  const tiles = [...tilesInHand(own.house), ...own.discards];
  const codes = isChoosing ? marked : own.discards.map(({ code }) => String(code));
  const isMarked = ({ code }: Tile): boolean => codes.includes(String(code));
  const toggle = (tile: Tile): void =>
    setMarked(isMarked(tile) ? marked.filter((code) => code !== tile.code) : [...marked, String(tile.code)]);
  const top = (
    <StatusLine isYours={isChoosing}>
      {isChoosing ? words.tapToDiscard : words.waitingFor(awaitedNames(view))}
    </StatusLine>
  );
  const bottom = isChoosing ? (
    <Button isPrimary onPress={!isBusy && (() => play({ move: 'discard', tiles: marked }))}>
      {draft.discards(marked.length)}
    </Button>
  ) : (
    <Button onPress={!isBusy && page.undo}>{words.chooseAgain}</Button>
  );
  return (
    <PageFrame page={page} name="discarding" top={top} bottom={bottom}>
      <small class="aside">{`${draft.discardAdvice} ${draft.unusedCost(page.view.rules.points.unused)}`}</small>
      <div class="tile-cards">
        {tiles.map((tile) => (
          <TileCard
            key={tile.code}
            tile={tile}
            lang={lang}
            isChosen={isMarked(tile)}
            onChoose={isChoosing ? () => toggle(tile) : undefined}
          >
            {isMarked(tile) && <span class="stamp">{draft.marked}</span>}
          </TileCard>
        ))}
      </div>
      <small class="aside">
        {areaText(
          tiles.filter((tile) => !isMarked(tile)),
          page,
        )}
      </small>
    </PageFrame>
  );
}
