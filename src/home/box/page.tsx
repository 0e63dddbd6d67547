import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { Dialog, Icon, IconButton } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { PlotArt, TileArt, TileCard } from '../art/page.js';
import { CELL } from '../art/svg.js';
import { kindTitle, plotTitle, TEXT_PLAN_WORDS } from '../art/words.js';
import { layWithin } from '../build/model.js';
import { BUILDER_WORDS } from '../build/words.js';
import { columnName } from '../formats/notation.js';
import type { Edit } from '../rules/edits.js';
import {
  MAX_SIDE,
  type Rectangle,
  runsWestToEast,
  SIDES,
  type Side,
  type Size,
  stretchOf,
  wallLength,
} from '../rules/grid.js';
import { isGrey, KINDS, type Kind } from '../rules/kinds.js';
import { ITEM_NOUN, KNOWN_ITEMS, SIDE_NAMES } from '../rules/names.words.js';
import type { AvailablePieces } from '../rules/own-box.js';
import { type Plan, type Plot, piecesOf } from '../rules/plan.js';
import { BARE_WALLS, itemCount, type Room, type Tile, type Walls } from '../rules/tile.js';

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly lang: Language;
  readonly shown?: string;
  readonly onChange: (value: number) => void;
}

/** A number without a keyboard. */
export function Stepper({ label, value, least, most, lang, shown, onChange }: StepperProps): VNode {
  const { less, more } = BUILDER_WORDS[lang].box;
  const step = (by: number): VNode => (
    <IconButton
      isRaised
      icon={by < 0 ? 'minus' : 'plus'}
      label={(by < 0 ? less : more)(label)}
      onPress={value + by >= least && value + by <= most && (() => onChange(value + by))}
    />
  );
  return (
    <div class="stepper">
      <span>{capitalised(label)}</span>
      {step(-1)}
      <output>{shown ?? value}</output>
      {step(1)}
    </div>
  );
}

interface SizeProps {
  readonly size: Size;
  readonly most: Size;
  readonly lang: Language;
  readonly onChange: (size: Size) => void;
}

function SizeFields({ size: { width, depth }, most, lang, onChange }: SizeProps): VNode {
  const words = BUILDER_WORDS[lang].box;
  const common = { least: 1, lang };
  return (
    <>
      <Stepper
        {...common}
        label={words.width}
        value={width}
        most={most.width}
        onChange={(to) => onChange({ width: to, depth })}
      />
      <Stepper
        {...common}
        label={words.depth}
        value={depth}
        most={most.depth}
        onChange={(to) => onChange({ width, depth: to })}
      />
    </>
  );
}

interface ChoicesProps<Choice> {
  readonly choices: readonly Choice[];
  readonly chosen: Choice | undefined;
  readonly labelOf: (choice: Choice) => string;
  readonly onChoose: (choice: Choice) => void;
}

function Choices<Choice extends string>({ choices, chosen, labelOf, onChoose }: ChoicesProps<Choice>): VNode {
  return (
    <div class="choices">
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          class="button"
          aria-pressed={choice === chosen}
          onClick={() => onChoose(choice)}
        >
          {capitalised(labelOf(choice))}
        </button>
      ))}
    </div>
  );
}

const MARKS = ['windows', 'furniture', 'gate'] as const;
type Mark = (typeof MARKS)[number];

/** A unit of wall is as large as a finger needs. */
const UNIT_PIXELS = 46;
const MOST_OF_AN_ITEM = 9;

function withWalls(tile: Tile, change: (mark: Mark, side: Side) => number): Tile {
  const wallsOf = (mark: Mark): Walls => Object.fromEntries(SIDES.map((side) => [side, change(mark, side)])) as Walls;
  return { ...tile, windows: wallsOf('windows'), furniture: wallsOf('furniture'), gate: wallsOf('gate') };
}

function resized(tile: Tile, size: Size): Tile {
  return withWalls({ ...tile, ...size }, (mark, side) => tile[mark][side] & stretchOf(0, wallLength(size, side)));
}

/** A gate is one stretch, so it grows to take in a unit, and moves whole to another wall. */
function gateAfterTap(units: number, unit: number): number {
  const all = units | (1 << unit);
  return units === all ? 0 : stretchOf(Math.log2(all & -all), 32 - Math.clz32(all));
}

function marked(tile: Tile, tapped: Mark, tappedSide: Side, unit: number): Tile {
  const before = tile[tapped][tappedSide];
  const units = tapped === 'gate' ? gateAfterTap(before, unit) : before ^ (1 << unit);
  return withWalls(tile, (mark, side) => {
    if (mark !== tapped) return tile[mark][side];
    return side === tappedSide ? units : mark === 'gate' ? 0 : tile[mark][side];
  });
}

interface WallsProps {
  readonly tile: Tile;
  readonly mark: Mark;
  readonly lang: Language;
  readonly onChange: (tile: Tile) => void;
}

/** The tile with a button outside each unit of its walls. */
function WallPicker({ tile, mark, lang, onChange }: WallsProps): VNode {
  const areaOf = (side: Side, unit: number): string => {
    const edge = side === 'north' || side === 'west' ? 1 : 2 + (side === 'south' ? tile.depth : tile.width);
    return runsWestToEast(side) ? `${edge} / ${unit + 2}` : `${unit + 2} / ${edge}`;
  };
  return (
    <div class="wall-picker">
      <div style={{ gridAutoColumns: `${UNIT_PIXELS}px`, gridAutoRows: `${UNIT_PIXELS}px` }}>
        <span style={{ gridArea: `2 / 2 / span ${tile.depth} / span ${tile.width}` }}>
          <TileArt tile={tile} scale={UNIT_PIXELS / CELL} />
        </span>
        {SIDES.flatMap((side) =>
          range(wallLength(tile, side)).map((unit) => {
            const isMarked = Boolean((tile[mark][side] >> unit) & 1);
            return (
              <button
                key={`${side}${unit}`}
                type="button"
                style={{ gridArea: areaOf(side, unit) }}
                aria-label={`${SIDE_NAMES[lang][side]} ${unit + 1}`}
                aria-pressed={isMarked}
                onClick={() => onChange(marked(tile, mark, side, unit))}
              >
                {isMarked ? '✓' : '+'}
              </button>
            );
          }),
        )}
      </div>
    </div>
  );
}

interface TileFormProps {
  readonly kind: Kind;
  readonly plan: Plan;
  readonly lang: Language;
  readonly onDone: (tile: Tile) => void;
}

/** A tile of a real box, described as it lies and drawn as it is described. */
function TileForm({ kind, plan, lang, onDone }: TileFormProps): VNode {
  const [words, signs] = [BUILDER_WORDS[lang].box, TEXT_PLAN_WORDS[lang]];
  const bare = { windows: BARE_WALLS, furniture: BARE_WALLS, gate: BARE_WALLS };
  const [tile, setTile] = useState<Tile>({ kind, width: 3, depth: 2, ...bare, items: {}, origin: 'spelled-out' });
  const [mark, setMark] = useState<Mark>(kind === 'garage' ? 'gate' : 'windows');
  // Furniture bars no door in the first game.
  const marks = MARKS.filter(
    (own) => (own !== 'gate' || kind === 'garage') && (own !== 'furniture' || plan.variant === 'full'),
  );
  const lacksGate = kind === 'garage' && SIDES.every((side) => tile.gate[side] === 0);
  const count = (item: string, to: number): void => {
    const items = Object.entries({ ...tile.items, [item]: to }).filter(([, amount]) => amount > 0);
    setTile({ ...tile, items: Object.fromEntries(items) });
  };
  return (
    <>
      <SizeFields size={tile} most={plan.plot} lang={lang} onChange={(size) => setTile(resized(tile, size))} />
      <p>{marks.length > 1 ? words.markWalls : words.markWindows}</p>
      {marks.length > 1 && (
        <Choices
          choices={marks}
          chosen={mark}
          labelOf={(own) => signs[own === 'windows' ? 'window' : own]}
          onChoose={setMark}
        />
      )}
      <WallPicker tile={tile} mark={mark} lang={lang} onChange={setTile} />
      <details>
        <summary>{words.items}</summary>
        {KNOWN_ITEMS.map((item) => (
          <Stepper
            key={item}
            label={ITEM_NOUN[lang](item).one}
            value={itemCount(tile, item)}
            least={0}
            most={MOST_OF_AN_ITEM}
            lang={lang}
            onChange={(to) => count(item, to)}
          />
        ))}
      </details>
      {lacksGate && <p class="problem">{words.needsGate}</p>}
      <button type="button" class="button primary" disabled={lacksGate} onClick={() => onDone(tile)}>
        {words.add}
      </button>
    </>
  );
}

/** The printed hall over these cells, or as near as the plot allows. */
function hallAt(hall: Room, cells: Rectangle, plot: Plot): Room {
  const size = { width: Math.min(cells.width, plot.width), depth: Math.min(cells.depth, plot.depth) };
  const tile = { ...hall.tile, ...size, windows: BARE_WALLS, furniture: BARE_WALLS, items: {} };
  return layWithin({ id: hall.id, tile }, cells, 0, plot);
}

interface PlotProps {
  readonly plan: Plan;
  readonly lang: Language;
}

/** A plot of a real box, starting from the one that the plan has. */
function PlotForm({ plan, lang, onDone }: PlotProps & { readonly onDone: (plot: Plot) => void }): VNode {
  const words = BUILDER_WORDS[lang].box;
  const { width, depth, road } = plan.plot;
  const [ground, setGround] = useState<Plot>({ width, depth, road });
  const printed = plan.variant === 'first' ? plan.plot.hall : undefined;
  const [cells, setCells] = useState<Rectangle | undefined>(printed);
  const hall = printed && cells && hallAt(printed, cells, ground);
  const plot = { ...ground, hall };
  const position = { least: 0, lang };
  return (
    <>
      <PlotArt plan={plan} plot={plot} lang={lang} />
      <SizeFields
        size={plot}
        most={{ width: MAX_SIDE, depth: MAX_SIDE }}
        lang={lang}
        onChange={(size) => setGround({ ...ground, ...size })}
      />
      <h3>{words.road}</h3>
      <Choices
        choices={SIDES}
        chosen={plot.road}
        labelOf={(side) => SIDE_NAMES[lang][side]}
        onChoose={(side) => setGround({ ...ground, road: side })}
      />
      {hall && (
        <>
          <h3>{words.hall}</h3>
          <SizeFields size={hall} most={plot} lang={lang} onChange={(size) => setCells({ ...hall, ...size })} />
          <Stepper
            {...position}
            label={words.column}
            value={hall.x}
            shown={columnName(hall.x)}
            most={plot.width - hall.width}
            onChange={(x) => setCells({ ...hall, x })}
          />
          <Stepper
            {...position}
            label={words.row}
            value={hall.y}
            shown={String(hall.y + 1)}
            most={plot.depth - hall.depth}
            onChange={(y) => setCells({ ...hall, y })}
          />
        </>
      )}
      <button type="button" class="button primary" onClick={() => onDone(plot)}>
        {words.use}
      </button>
    </>
  );
}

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
