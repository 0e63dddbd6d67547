import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../../engine/language.js';
import { Dialog, Icon } from '../../../platform/browser/controls.js';
import { kindTitle, plotTitle } from '../../art/words.js';
import type { AvailablePieces } from '../../referee/own-box.js';
import type { Edit } from '../../rules/edits.js';
import { isGrey, KINDS, type Kind } from '../../rules/kinds.js';
import { type Plan, type Plot, piecesOf } from '../../rules/plan.js';
import type { Tile } from '../../rules/tile.js';
import { BUILDER_WORDS } from '../../words/builder.js';
import { PlotArt } from '../art.js';
import { TileCard } from '../tile-card.js';
import { Choices } from './fields.js';
import { PlotForm } from './plot-form.js';
import { TileForm } from './tile-form.js';

interface TrayProps {
  readonly plan: Plan;
  readonly offer: AvailablePieces;
  readonly lang: Language;
  readonly onAdd: (tile: Tile) => void;
  readonly onEdit: (edit: Edit) => void;
}

type PickerProps = TrayProps & { readonly onClose: () => void };

/** The kind, then one of its tiles or a description of another. */
function TilePicker({ plan, offer, lang, onAdd, onClose }: PickerProps): VNode {
  const words = BUILDER_WORDS[lang].box;
  const [kind, setKind] = useState<Kind>();
  const [isDescribing, setDescribing] = useState(false);
  const add = (tile: Tile): void => {
    onClose();
    onAdd(tile);
  };
  if (kind === undefined) {
    const kinds = KINDS.filter((own) => plan.variant === 'full' || !isGrey(own));
    return (
      <Dialog title={words.addTile} onClose={onClose}>
        <Choices choices={kinds} chosen={kind} labelOf={(own) => kindTitle(own, lang)} onChoose={setKind} />
      </Dialog>
    );
  }
  const used = new Set(piecesOf(plan).map(({ tile }) => tile.origin === 'set' && tile.code));
  const spare = offer.tiles.filter((tile) => tile.kind === kind && !used.has(tile.code));
  return (
    <Dialog title={kindTitle(kind, lang)} onClose={onClose}>
      {isDescribing ? (
        <TileForm kind={kind} plan={plan} lang={lang} onDone={add} />
      ) : (
        <>
          <div class="tile-cards">
            {spare.map((tile, index) => (
              <TileCard key={index} tile={tile} lang={lang} onChoose={() => add(tile)} />
            ))}
          </div>
          <button type="button" class="button" onClick={() => setDescribing(true)}>
            {words.otherTile}
          </button>
        </>
      )}
    </Dialog>
  );
}

function PlotPicker({ plan, offer, lang, onEdit, onClose }: PickerProps): VNode {
  const words = BUILDER_WORDS[lang].box;
  const [isDescribing, setDescribing] = useState(false);
  const choose = (plot: Plot): void => {
    onClose();
    onEdit({ move: 'plot', plot });
  };
  return (
    <Dialog title={words.changePlot} onClose={onClose}>
      {isDescribing ? (
        <PlotForm plan={plan} lang={lang} onDone={choose} />
      ) : (
        <>
          <div class="tile-cards plot-cards">
            {offer.plots
              .filter(({ hall }) => plan.variant === 'full' || hall)
              .map((plot, index) => (
                <button key={index} type="button" class="tile-card" onClick={() => choose(plot)}>
                  <PlotArt plan={plan} plot={plot} lang={lang} />
                  <b>{plotTitle(plot, lang)}</b>
                </button>
              ))}
          </div>
          <button type="button" class="button" onClick={() => setDescribing(true)}>
            {words.otherPlot}
          </button>
        </>
      )}
    </Dialog>
  );
}

/** In place of a hand, where the tiles are on paper. */
export function BoxTray(props: TrayProps): VNode {
  const words = BUILDER_WORDS[props.lang].box;
  const [picking, pick] = useState<'tile' | 'plot'>();
  const Picker = picking === 'tile' ? TilePicker : PlotPicker;
  return (
    <div class="stack">
      <button type="button" class="button primary" onClick={() => pick('tile')}>
        <Icon name="plus" />
        {words.addTile}
      </button>
      <button type="button" class="button" onClick={() => pick('plot')}>
        {words.changePlot}
      </button>
      {picking && <Picker {...props} onClose={() => pick(undefined)} />}
    </div>
  );
}
