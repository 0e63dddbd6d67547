import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { tidyName } from '../../engine/spelling.js';
import { Button, EntryForm, Icon, IconButton } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { PlotArt, TileArt, useSize } from '../art/page.js';
import { CELL } from '../art/svg.js';
import { itemTexts, kindTitle, TEXT_PLAN_WORDS } from '../art/words.js';
import { EDITOR_WORDS } from '../build/words.js';
import { columnName, itemKey } from '../formats/notation.js';
import { MAX_SIDE, type Rectangle, runsWestToEast, SIDES, type Side, type Size, wallLength } from '../rules/grid.js';
import { ITEM_NOUN, SIDE_NAMES } from '../rules/names.words.js';
import type { Plan, Plot } from '../rules/plan.js';
import { itemCount, type Tile } from '../rules/tile.js';
import {
  hallAt,
  isMark,
  lacksGate,
  type Mark,
  offeredKinds,
  resized,
  tileQuestions,
  withItem,
  withKind,
  withMarkToggled,
} from './model.js';
import { BOX_WORDS } from './words.js';

// The forms in which a tile or a plot of a real box is described on a phone.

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
      isRepeatable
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

export function Choices<Choice extends string>({ choices, chosen, labelOf, onChoose }: ChoicesProps<Choice>): VNode {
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

interface SectionProps {
  readonly title: string;
  /** What it holds, for while it is folded. */
  readonly summary: string;
  readonly children: ComponentChildren;
}

/** A part of a form that unfolds. A double tap would fold a `details` again. */
function Section({ title, summary, children }: SectionProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <section class="form-section">
      <Button variant="plain" aria-expanded={isOpen} meaning={title} onPress={() => setOpen(!isOpen)}>
        <Icon name="next" />
        <span>
          <b>{title}</b> {summary}
        </span>
      </Button>
      {isOpen && children}
    </section>
  );
}

/** A unit of wall is as large as a finger needs, and smaller only where the east wall would else be out of sight. */
const UNIT_PIXELS = { most: 46, least: 24 };
const MAX_ITEM_COUNT = 99;
const LONGEST_NAME = 30;
const LARGEST = { width: MAX_SIDE, depth: MAX_SIDE };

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
  const [ref, { width }] = useSize<HTMLDivElement>();
  const pixels = Math.max(UNIT_PIXELS.least, Math.min(UNIT_PIXELS.most, Math.floor(width / (tile.width + 2))));
  return (
    <div class="wall-picker" ref={ref}>
      <div style={{ gridAutoColumns: `${pixels}px`, gridAutoRows: `${pixels}px` }}>
        <span style={{ gridArea: `2 / 2 / span ${tile.depth} / span ${tile.width}` }}>
          <TileArt tile={tile} scale={pixels / CELL} />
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

interface FormProps<Thing> {
  readonly value: Thing;
  readonly plan: Plan;
  readonly lang: Language;
  readonly onChange: (value: Thing) => void;
  readonly onDone: (value: Thing) => void;
  readonly onCancel: () => void;
}

interface AnswersProps {
  readonly label: string;
  readonly lang: Language;
  readonly onDone: (() => void) | false;
  readonly onCancel: () => void;
}

function Answers({ label, lang, onDone, onCancel }: AnswersProps): VNode {
  return (
    <div class="buttons form-answers">
      <Button onPress={onCancel}>{capitalised(EDITOR_WORDS[lang].keys.cancel)}</Button>
      <Button variant="primary" onPress={onDone}>
        {label}
      </Button>
    </div>
  );
}

interface TileFormProps extends FormProps<Tile> {
  readonly items: readonly string[];
  readonly doneLabel: string;
}

/** A tile is described as it lies, and drawn as it is described. */
export function TileForm(props: TileFormProps): VNode {
  const { value: tile, plan, items, lang, onChange, onDone } = props;
  const [words, signs] = [BOX_WORDS[lang], TEXT_PLAN_WORDS[lang]];
  const marks = tileQuestions(tile.kind, plan.variant).filter(isMark);
  const [chosenMark, setMark] = useState<Mark>('gate');
  const mark = marks.includes(chosenMark) ? chosenMark : 'windows';
  const addItem = async (typed: string): Promise<boolean> => {
    const item = itemKey(typed);
    if (item !== '') onChange(withItem(tile, item, itemCount(tile, item) + 1));
    return item !== '';
  };
  const finish = (): void => onDone({ ...tile, code: tidyName(tile.code ?? '') || undefined });
  return (
    <>
      <SizeFields size={tile} most={LARGEST} lang={lang} onChange={(size) => onChange(resized(tile, size))} />
      <p>{marks.length > 1 ? words.markWalls : words.markWindows}</p>
      {marks.length > 1 && (
        <Choices
          choices={marks}
          chosen={mark}
          labelOf={(own) => signs[own === 'windows' ? 'window' : own]}
          onChoose={setMark}
        />
      )}
      <WallPicker tile={tile} mark={mark} lang={lang} onChange={onChange} />
      <Section title={words.items} summary={itemTexts(tile, lang).join(', ')}>
        {items.map((item) => (
          <Stepper
            key={item}
            label={ITEM_NOUN[lang](item).one}
            value={itemCount(tile, item)}
            least={0}
            most={MAX_ITEM_COUNT}
            lang={lang}
            onChange={(count) => onChange(withItem(tile, item, count))}
          />
        ))}
        <EntryForm
          label={words.otherItem}
          action={words.addItem}
          longest={LONGEST_NAME}
          capitals="words"
          onEnter={addItem}
        />
      </Section>
      <Section title={words.kindAndCode} summary={tile.code ?? ''}>
        <Choices
          choices={offeredKinds(plan.variant)}
          chosen={tile.kind}
          labelOf={(kind) => kindTitle(kind, lang)}
          onChoose={(kind) => onChange(withKind(tile, kind))}
        />
        <div class="entry-form">
          <label>
            {words.code}
            <input
              value={tile.code ?? ''}
              maxLength={LONGEST_NAME}
              autocapitalize="characters"
              autocomplete="off"
              spellcheck={false}
              onInput={({ currentTarget }) => onChange({ ...tile, code: currentTarget.value })}
            />
          </label>
        </div>
      </Section>
      {lacksGate(tile) && <p class="problem">{words.needsGate}</p>}
      <Answers label={props.doneLabel} lang={lang} onDone={!lacksGate(tile) && finish} onCancel={props.onCancel} />
    </>
  );
}

export function PlotForm({ value: plot, plan, lang, onChange, onDone, onCancel }: FormProps<Plot>): VNode {
  const words = BOX_WORDS[lang];
  const { hall } = plot;
  const change = (ground: Partial<Plot>, cells: Partial<Rectangle> = {}): void => {
    const changed = { ...plot, ...ground };
    onChange({ ...changed, hall: hall && hallAt(hall, { ...hall, ...cells }, changed) });
  };
  const position = { least: 0, lang };
  return (
    <>
      <PlotArt plan={plan} plot={plot} lang={lang} />
      <SizeFields size={plot} most={LARGEST} lang={lang} onChange={(size) => change(size)} />
      <h3>{words.road}</h3>
      <Choices
        choices={SIDES}
        chosen={plot.road}
        labelOf={(side) => SIDE_NAMES[lang][side]}
        onChoose={(road) => change({ road })}
      />
      {hall && (
        <>
          <h3>{words.hall}</h3>
          <SizeFields size={hall} most={plot} lang={lang} onChange={(size) => change({}, size)} />
          <Stepper
            {...position}
            label={words.column}
            value={hall.x}
            shown={columnName(hall.x)}
            most={plot.width - hall.width}
            onChange={(x) => change({}, { x })}
          />
          <Stepper
            {...position}
            label={words.row}
            value={hall.y}
            shown={String(hall.y + 1)}
            most={plot.depth - hall.depth}
            onChange={(y) => change({}, { y })}
          />
        </>
      )}
      <Answers label={words.use} lang={lang} onDone={() => onDone(plot)} onCancel={onCancel} />
    </>
  );
}
