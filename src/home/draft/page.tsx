import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, IconButton } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { BackArt, PlotArt, TileCard } from '../art/page.js';
import { ActionButton, type Page, PageFrame, Players, type SeatPage, StatusLine, useStored } from '../play/frame.js';
import { statusText, takenBackNotes } from '../play/model.js';
import type { Tile } from '../rules/tile.js';
import { discardsModel, handModel, pickModel, recentTurns, supplyModel, withDiscardToggled } from './model.js';
import { DRAFT_WORDS } from './words.js';

interface SupplyProps {
  readonly page: Page;
  readonly mayPick?: boolean;
}

/** All that can be taken: the discards face up, and the piles by their backs. */
function Supply({ page: { view, lang, play }, mayPick = false }: SupplyProps): VNode {
  const { groups, discardsTitle, discards } = supplyModel(view, lang);
  return (
    <div class={`supply ${discards.length > 0 ? 'has-discards' : ''}`}>
      {discards.length > 0 && (
        <section class="discarded">
          <h3>{discardsTitle}</h3>
          <div class="tile-cards">
            {discards.map(({ tile, action }) => (
              <TileCard key={tile.code} tile={tile} lang={lang} onChoose={mayPick ? () => play(action) : undefined} />
            ))}
          </div>
        </section>
      )}
      {groups.map(({ back, rooms, piles }) => (
        <section key={back} class="pile-group">
          <h3>{capitalised(rooms)}</h3>
          <div>
            {piles.map(({ pile, size, description, action }) => (
              <Button
                key={size}
                variant="plain"
                class={`pile ${pile.count > 1 ? 'is-stacked' : ''}`}
                style={{ '--width': pile.width }}
                aria-label={description}
                onPress={mayPick && (() => play(action))}
              >
                <span class="pile-back">
                  <BackArt back={pile} />
                  <small>{pile.count}</small>
                </span>
                <b>{size}</b>
              </Button>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

function Turns({ view, extras, lang }: Page): VNode {
  return (
    <ul class="turns aside">
      {[...recentTurns(view, lang), ...takenBackNotes(view, extras, lang)].map((text, index) => (
        <li key={index}>{text}</li>
      ))}
    </ul>
  );
}

/** The draft on the TV. */
export function DraftTable(page: Page): VNode {
  const top = <StatusLine>{statusText(page.view, page.lang)}</StatusLine>;
  return (
    <PageFrame page={page} name="draft-table" top={top} bottom={<Players page={page} />}>
      <Supply page={page} />
      <Turns {...page} />
    </PageFrame>
  );
}

/** The newest tile comes first, and is turned over as it arrives. A dialog shows them all beside the plot. */
function DraftedTiles({
  page,
  whileEmpty,
}: {
  readonly page: SeatPage;
  readonly whileEmpty: string | undefined;
}): VNode {
  const { lang, own } = page;
  const [isOpen, setOpen] = useState(false);
  const { title, tiles, area, plot } = handModel(own, lang);
  const card = (tile: Tile): VNode => <TileCard key={tile.code} tile={tile} lang={lang} onChoose={undefined} />;
  return (
    <section class="drafted">
      <p>
        <b>{title}</b> {tiles.length > 0 && area}
      </p>
      <IconButton icon="up" label={DRAFT_WORDS[lang].tilesAndPlot} onPress={() => setOpen(true)} />
      <div class="tile-row" key={tiles.length}>
        {tiles.length === 0 && <p>{whileEmpty}</p>}
        {tiles.toReversed().map(card)}
      </div>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <div class="tile-cards">{tiles.map(card)}</div>
          <p>{capitalised(plot)}</p>
          <PlotArt plan={own.house} plot={own.house.plot} lang={lang} />
        </Dialog>
      )}
    </section>
  );
}

export function Picking(page: SeatPage): VNode {
  const { view, own, lang } = page;
  const { title, isTurn, status, advice, pass } = pickModel(view, own, lang);
  const mayPick = isTurn && !page.isBusy;
  const top = (
    <>
      <StatusLine isYours={isTurn}>{status}</StatusLine>
      {pass && isTurn && <ActionButton page={page} offer={pass} isDisabled={pass.refusal !== undefined} />}
    </>
  );
  const bottom = <DraftedTiles page={page} whileEmpty={pass ? undefined : advice} />;
  return (
    <PageFrame page={page} name="picking" title={title} top={top} bottom={bottom}>
      {pass && <small class="aside">{advice}</small>}
      <Supply page={page} mayPick={mayPick} />
      <Players page={page} />
      <Turns {...page} />
    </PageFrame>
  );
}

export function Discarding(page: SeatPage): VNode {
  const { view, own, lang, isBusy } = page;
  const held = [...handModel(own, lang).tiles, ...own.discards].map(({ code }) => code);
  const [marked = [], setMarked] = useStored<readonly string[]>(`discards ${held.sort()}`);
  const { title, status, advice, tiles, mark, area, confirm } = discardsModel(view, own, marked, lang);
  const top = <StatusLine isYours={confirm !== undefined}>{status}</StatusLine>;
  const bottom = confirm ? (
    <ActionButton page={page} offer={confirm} variant="primary" />
  ) : (
    <Button onPress={!isBusy && page.undo}>{DRAFT_WORDS[lang].chooseAgain}</Button>
  );
  return (
    <PageFrame page={page} name="discarding" title={title} top={top} bottom={bottom}>
      <small class="aside">{advice}</small>
      <div class="tile-cards">
        {tiles.map(({ tile, isMarked }) => (
          <TileCard
            key={tile.code}
            tile={tile}
            lang={lang}
            isChosen={isMarked}
            onChoose={confirm && (() => setMarked(withDiscardToggled(marked, tile)))}
          >
            {isMarked && <span class="stamp">{mark}</span>}
          </TileCard>
        ))}
      </div>
      <small class="aside">{area}</small>
    </PageFrame>
  );
}
