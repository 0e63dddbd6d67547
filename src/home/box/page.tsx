import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, Icon } from '../../platform/browser/controls.js';
import { PlotArt, TileCard } from '../art/page.js';
import { kindTitle, plotTitle } from '../art/words.js';
import { type HouseInProgress, pieceFromBox } from '../build/model.js';
import { TURN_WORDS } from '../build/turn.words.js';
import { tileSummary } from '../build/words.js';
import { useStored } from '../play/frame.js';
import type { Edit } from '../rules/edits.js';
import type { Kind } from '../rules/kinds.js';
import type { AvailablePieces } from '../rules/own-box.js';
import { MAX_ROOMS, type Plot, piecesOf, unusedCount } from '../rules/plan.js';
import type { Piece, Tile } from '../rules/tile.js';
import { Choices, PlotForm, Stepper, TileForm } from './forms.js';
import {
  bareTile,
  correctionEdit,
  hallAt,
  isFull,
  offeredItems,
  offeredKinds,
  offeredPlots,
  spareTiles,
  tileAsItLies,
} from './model.js';
import { BOX_WORDS } from './words.js';

// Taking tiles and a plot from a real box on a phone. A form that is closed half-way opens again as it was left.

interface TrayProps {
  readonly house: HouseInProgress;
  readonly box: AvailablePieces;
  readonly wishedItems: readonly string[];
  readonly onAdd: (piece: Piece) => void;
  readonly onEdit: (edit: Edit) => void;
}

type PickerProps = TrayProps & { readonly onClose: () => void };

/** The kind, then one of its tiles or a description of another. */
function TilePicker({ house, box, wishedItems, onAdd, onClose }: PickerProps): VNode {
  const { plan, lang } = house;
  const words = BOX_WORDS[lang];
  const [draft, setDraft] = useStored<Tile>('new tile');
  const [chosenKind, setKind] = useState<Kind>();
  const kind = draft?.kind ?? chosenKind;
  const add = (tile: Tile): void => {
    setDraft(undefined);
    onClose();
    onAdd(pieceFromBox(tile, house));
  };
  if (kind === undefined) {
    return (
      <Dialog title={words.addTile} onClose={onClose}>
        <Choices
          choices={offeredKinds(plan.variant)}
          chosen={kind}
          labelOf={(own) => kindTitle(own, lang)}
          onChoose={setKind}
        />
      </Dialog>
    );
  }
  const spare = spareTiles(box, plan).filter((tile) => tile.kind === kind);
  return (
    <Dialog title={kindTitle(kind, lang)} onClose={onClose}>
      {draft ? (
        <TileForm
          {...house}
          value={draft}
          items={offeredItems(draft, box, wishedItems)}
          doneLabel={words.add}
          onChange={setDraft}
          onDone={add}
          onCancel={() => setDraft(undefined)}
        />
      ) : (
        <>
          <div class="tile-cards">
            {spare.map((tile, index) => (
              <TileCard key={index} tile={tile} lang={lang} onChoose={() => add(tile)} />
            ))}
          </div>
          <Button onPress={() => setDraft(bareTile(kind))}>{words.otherTile}</Button>
        </>
      )}
    </Dialog>
  );
}

/** All that can be done to one of the house's tiles, but for moving it. */
function PieceMenu({ piece, house, box, wishedItems, ...on }: PickerProps & { readonly piece: Piece }): VNode {
  const { plan, lang } = house;
  const words = BOX_WORDS[lang];
  const [draft, setDraft] = useStored<Tile>(`corrected ${JSON.stringify(piece)}`);
  const edit = (change: Edit): void => {
    setDraft(undefined);
    on.onClose();
    on.onEdit(change);
  };
  const build = (): void => {
    on.onClose();
    on.onAdd(piece);
  };
  return draft ? (
    <TileForm
      {...house}
      value={draft}
      items={offeredItems(draft, box, wishedItems)}
      doneLabel={words.use}
      onChange={setDraft}
      onDone={(tile) => edit(correctionEdit(piece, tile, plan))}
      onCancel={() => setDraft(undefined)}
    />
  ) : (
    <>
      {piece.tile.origin === 'spelled-out' && (
        <Button onPress={() => setDraft(tileAsItLies(piece, plan))}>{words.correct}</Button>
      )}
      {plan.rooms.some(({ id }) => id === piece.id) ? (
        <Button onPress={() => edit({ move: 'keep', piece })}>{words.keep}</Button>
      ) : (
        <Button onPress={build}>{words.build}</Button>
      )}
      <Button onPress={() => edit({ move: 'remove', id: piece.id })}>{words.remove}</Button>
    </>
  );
}

/** The house's tiles, and how many are left over. */
function PiecePicker(props: PickerProps): VNode {
  const { plan, lang } = props.house;
  const [chosenId, choose] = useState<string>();
  const pieces = piecesOf(plan).map(({ id, tile }) => ({ id, tile }));
  const piece = pieces.find(({ id }) => id === chosenId);
  return (
    <Dialog title={piece ? tileSummary(piece.tile, lang) : BOX_WORDS[lang].yourTiles} onClose={props.onClose}>
      {piece ? (
        <PieceMenu {...props} piece={piece} />
      ) : (
        <>
          <div class="tile-cards">
            {pieces.map(({ id, tile }) => (
              <TileCard key={id} tile={tile} lang={lang} onChoose={() => choose(id)}>
                {!plan.rooms.some((room) => room.id === id) && <i>{BOX_WORDS[lang].keep}</i>}
              </TileCard>
            ))}
          </div>
          <Stepper
            label={TURN_WORDS[lang].leftOver}
            value={unusedCount(plan)}
            least={0}
            most={MAX_ROOMS}
            lang={lang}
            onChange={(count) => props.onEdit({ move: 'unused', count })}
          />
        </>
      )}
    </Dialog>
  );
}

function PlotPicker({ house: { plan, lang }, box, onEdit, onClose }: PickerProps): VNode {
  const words = BOX_WORDS[lang];
  const [draft, setDraft] = useStored<Plot>('new plot');
  const choose = (plot: Plot): void => {
    setDraft(undefined);
    onClose();
    onEdit({ move: 'plot', plot });
  };
  const describe = (): void => {
    const { width, depth, road, hall } = plan.plot;
    setDraft({
      width,
      depth,
      road,
      hall: plan.variant === 'first' ? hall && hallAt(hall, hall, plan.plot) : undefined,
    });
  };
  return (
    <Dialog title={words.changePlot} onClose={onClose}>
      {draft ? (
        <PlotForm
          value={draft}
          plan={plan}
          lang={lang}
          onChange={setDraft}
          onDone={choose}
          onCancel={() => setDraft(undefined)}
        />
      ) : (
        <>
          <div class="tile-cards plot-cards">
            {offeredPlots(box, plan.variant).map((plot, index) => (
              <Button key={index} variant="plain" class="tile-card" onPress={() => choose(plot)}>
                <PlotArt plan={plan} plot={plot} lang={lang} />
                <b>{plotTitle(plot, lang)}</b>
              </Button>
            ))}
          </div>
          <Button onPress={describe}>{words.otherPlot}</Button>
        </>
      )}
    </Dialog>
  );
}

const PICKERS = { tile: TilePicker, piece: PiecePicker, plot: PlotPicker };

/** In place of a hand, where the tiles are on paper. */
export function BoxTray(props: TrayProps): VNode {
  const { plan, lang } = props.house;
  const words = BOX_WORDS[lang];
  const [picking, pick] = useState<keyof typeof PICKERS>();
  const Picker = picking && PICKERS[picking];
  return (
    <div class="tray">
      <Button variant="primary" onPress={!isFull(plan) && (() => pick('tile'))}>
        <Icon name="plus" />
        {words.addTile}
      </Button>
      <Button onPress={piecesOf(plan).length + unusedCount(plan) > 0 && (() => pick('piece'))}>
        {words.yourTiles}
      </Button>
      <Button onPress={() => pick('plot')}>{words.changePlot}</Button>
      {Picker && <Picker {...props} onClose={() => pick(undefined)} />}
    </div>
  );
}
