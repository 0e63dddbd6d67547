import type { VNode } from 'preact';
import type { Language } from '../../../engine/language.js';
import { IconButton } from '../../../platform/browser/controls.js';
import { capitalised } from '../../../shared/text/grammar.js';
import type { Size } from '../../rules/grid.js';
import { BUILDER_WORDS } from '../../words/builder.js';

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

export function SizeFields({ size: { width, depth }, most, lang, onChange }: SizeProps): VNode {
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

export function Choices<Choice extends string>({ choices, chosen, labelOf, onChoose }: ChoicesProps<Choice>): VNode {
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
