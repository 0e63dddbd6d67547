import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../../engine/language.js';
import { columnName } from '../../formats/notation.js';
import { layWithin } from '../../referee/placing.js';
import { MAX_SIDE, type Rectangle, SIDES } from '../../rules/grid.js';
import type { Plan, Plot } from '../../rules/plan.js';
import { BARE_WALLS, type Room } from '../../rules/tile.js';
import { BUILDER_WORDS } from '../../words/builder.js';
import { SIDE_NAMES } from '../../words/names.js';
import { PlotArt } from '../art.js';
import { Choices, SizeFields, Stepper } from './fields.js';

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
export function PlotForm({ plan, lang, onDone }: PlotProps & { readonly onDone: (plot: Plot) => void }): VNode {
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
