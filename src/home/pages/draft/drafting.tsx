import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt, sumOf } from '../../../engine/lists.js';
import { Dialog, IconButton } from '../../../platform/browser/controls.js';
import { capitalised } from '../../../shared/text/grammar.js';
import { tilesInHand } from '../../referee/play/draft.js';
import { areaOf, type Tile } from '../../rules/tile.js';
import { DRAFT_WORDS } from '../../words/draft.js';
import { SIDE_NAMES } from '../../words/names.js';
import { PAGE_WORDS } from '../../words/pages.js';
import { PlotArt } from '../art.js';
import { Button, ConfirmButton, PageFrame, StatusLine } from '../frame.js';
import { awaitedNames, isAwaited, type SeatPage } from '../page.js';
import { Players } from '../players.js';
import { TileCard } from '../tile-card.js';
import { Supply } from './piles.js';
import { Turns } from './table.js';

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
