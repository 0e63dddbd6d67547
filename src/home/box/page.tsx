import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { Button, Dialog, Icon, IconButton } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { PlotArt, TileArt, TileCard } from '../art/page.js';
import { CELL } from '../art/svg.js';
import { kindTitle, plotTitle, TEXT_PLAN_WORDS } from '../art/words.js';
import { columnName } from '../formats/notation.js';
import type { Edit } from '../rules/edits.js';
import { MAX_SIDE, type Rectangle, runsWestToEast, SIDES, type Side, type Size, wallLength } from '../rules/grid.js';
import type { Kind } from '../rules/kinds.js';
import { ITEM_NOUN, KNOWN_ITEMS, SIDE_NAMES } from '../rules/names.words.js';
import type { AvailablePieces } from '../rules/own-box.js';
import type { Plan, Plot } from '../rules/plan.js';
import { BARE_WALLS, itemCount, type Tile } from '../rules/tile.js';
import {
  hallAt,
  isFull,
  isMark,
  lacksGate,
  type Mark,
  offeredKinds,
  offeredPlots,
  resized,
  spareTiles,
  tileQuestions,
  withMarkToggled,
} from './model.js';
import { BOX_WORDS } from './words.js';

// Taking tiles and a plot from a real box on a phone, or describing them.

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
  const { less, more } = BOX_WORDS[lang];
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
  const words = BOX_WORDS[lang];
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
        <Button key={choice} aria-pressed={choice === chosen} onPress={() => onChoose(choice)}>
          {capitalised(labelOf(choice))}
        </Button>
      ))}
    </div>
  );
}

/** A unit of wall is as large as a finger needs. */
const UNIT_PIXELS = 46;
const MAX_ITEM_COUNT = 9;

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
              <Button
                key={`${side}${unit}`}
                variant="plain"
                style={{ gridArea: areaOf(side, unit) }}
                aria-label={`${SIDE_NAMES[lang][side]} ${unit + 1}`}
                aria-pressed={isMarked}
                onPress={() => onChange(withMarkToggled(tile, mark, side, unit))}
              >
                {isMarked ? '✓' : '+'}
              </Button>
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
  const [words, signs] = [BOX_WORDS[lang], TEXT_PLAN_WORDS[lang]];
  const bare = { windows: BARE_WALLS, furniture: BARE_WALLS, gate: BARE_WALLS };
  const [tile, setTile] = useState<Tile>({ kind, width: 3, depth: 2, ...bare, items: {}, origin: 'spelled-out' });
  const marks = tileQuestions(kind, plan.variant).filter(isMark);
  const [mark, setMark] = useState<Mark>(marks.includes('gate') ? 'gate' : 'windows');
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
            most={MAX_ITEM_COUNT}
            lang={lang}
            onChange={(to) => count(item, to)}
          />
        ))}
      </details>
      {lacksGate(tile) && <p class="problem">{words.needsGate}</p>}
      <Button variant="primary" onPress={!lacksGate(tile) && (() => onDone(tile))}>
        {words.add}
      </Button>
    </>
  );
}

interface PlotProps {
  readonly plan: Plan;
  readonly lang: Language;
}

/** A plot of a real box, starting from the one that the plan has. */
function PlotForm({ plan, lang, onDone }: PlotProps & { readonly onDone: (plot: Plot) => void }): VNode {
  const words = BOX_WORDS[lang];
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
      <Button variant="primary" onPress={() => onDone(plot)}>
        {words.use}
      </Button>
    </>
  );
}

interface TrayProps {
  readonly plan: Plan;
  readonly box: AvailablePieces;
  readonly lang: Language;
  readonly onAdd: (tile: Tile) => void;
  readonly onEdit: (edit: Edit) => void;
}

type PickerProps = TrayProps & { readonly onClose: () => void };

/** The kind, then one of its tiles or a description of another. */
function TilePicker({ plan, box, lang, onAdd, onClose }: PickerProps): VNode {
  const words = BOX_WORDS[lang];
  const [kind, setKind] = useState<Kind>();
  const [isDescribing, setDescribing] = useState(false);
  const add = (tile: Tile): void => {
    onClose();
    onAdd(tile);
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
      {isDescribing ? (
        <TileForm kind={kind} plan={plan} lang={lang} onDone={add} />
      ) : (
        <>
          <div class="tile-cards">
            {spare.map((tile, index) => (
              <TileCard key={index} tile={tile} lang={lang} onChoose={() => add(tile)} />
            ))}
          </div>
          <Button onPress={() => setDescribing(true)}>{words.otherTile}</Button>
        </>
      )}
    </Dialog>
  );
}

function PlotPicker({ plan, box, lang, onEdit, onClose }: PickerProps): VNode {
  const words = BOX_WORDS[lang];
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
            {offeredPlots(box, plan.variant).map((plot, index) => (
              <Button key={index} variant="plain" class="tile-card" onPress={() => choose(plot)}>
                <PlotArt plan={plan} plot={plot} lang={lang} />
                <b>{plotTitle(plot, lang)}</b>
              </Button>
            ))}
          </div>
          <Button onPress={() => setDescribing(true)}>{words.otherPlot}</Button>
        </>
      )}
    </Dialog>
  );
}

/** In place of a hand, where the tiles are on paper. */
export function BoxTray(props: TrayProps): VNode {
  const words = BOX_WORDS[props.lang];
  const [picking, pick] = useState<'tile' | 'plot'>();
  const Picker = picking === 'tile' ? TilePicker : PlotPicker;
  return (
    <div class="stack">
      <Button variant="primary" onPress={!isFull(props.plan) && (() => pick('tile'))}>
        <Icon name="plus" />
        {words.addTile}
      </Button>
      <Button onPress={() => pick('plot')}>{words.changePlot}</Button>
      {picking && <Picker {...props} onClose={() => pick(undefined)} />}
    </div>
  );
}
