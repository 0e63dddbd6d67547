import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Timer } from '../../engine/game-clock.js';
import type { Language } from '../../engine/language.js';
import { Button, Dialog, Icon, type IconName } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { Art, TileArt } from '../art/page.js';
import { legendEntries } from '../art/pieces.js';
import { CELL } from '../art/svg.js';
import { SVG_PLAN_WORDS } from '../art/words.js';
import { BoxTray } from '../box/page.js';
import { ScoreSheet } from '../results/score-sheet.js';
import { type Edit, placeEdit } from '../rules/edits.js';
import type { Violation } from '../rules/legality.js';
import { builtRooms, furnitureMatters, type Plan, unusedPieces } from '../rules/plan.js';
import { DoorSearch, type Doorway, doorwaysOf } from './doors.js';
import { type TileInput, useTileInput } from './gestures.js';
import { Hand } from './hand.js';
import {
  automaticDoorsEdit,
  type BuildModel,
  buildModel,
  type HouseInProgress,
  previewOf,
  problemsOf,
  problemsWhileMoving,
} from './model.js';
import { DoorList, DoorSigns, doorwayNear, PlotView, RoomHandles } from './plot.js';
import { BUILDER_WORDS, EDITOR_WORDS, tileSummary } from './words.js';

// The phone's builder: it draws the model, and turns gestures into its edits.

const TIMER: Timer = {
  now: () => performance.now(),
  at: (time, callback) => {
    const timeout = setTimeout(callback, time - performance.now());
    return () => clearTimeout(timeout);
  },
};

/** The model of a house, at once. Its points follow when the best doors have been found. */
export function useBuildModel(house: HouseInProgress): BuildModel {
  const { plan, lang, isBlind, isFrozen, earlier } = house;
  const search = useMemo(() => new DoorSearch(TIMER), []);
  const [searchesEnded, setSearchesEnded] = useState(0);
  // A later effect could miss the end of the first search.
  useLayoutEffect(() => search.watch(() => setSearchesEnded((count) => count + 1)), [search]);
  return useMemo(
    () => buildModel(house, search.doorsFor(house), 'name'),
    [plan, lang, isBlind, isFrozen, earlier, searchesEnded],
  );
}

interface ViolationsProps {
  readonly violations: readonly Violation[];
  readonly lang: Language;
}

/** Numbered as on the plan. */
export function ViolationList({ violations, lang }: ViolationsProps): VNode {
  return (
    <ol class="violations">
      {problemsOf(violations, lang).map(({ index, wrong, remedy }) => (
        <li key={index}>
          <span class="mark">{index + 1}</span>
          <p>
            <b>{wrong}</b> {remedy}
          </p>
        </li>
      ))}
    </ol>
  );
}

/** "Legal · 12 points · perimeter 40". */
function legalLine({ legal }: BuildModel): string | undefined {
  return legal && [capitalised(legal.title), legal.points, legal.counting, legal.perimeter].filter(Boolean).join(' · ');
}

interface StripProps {
  readonly model: BuildModel;
  readonly input: TileInput;
  readonly advice: string | undefined;
  readonly lang: Language;
  readonly onOpen: () => void;
}

/** The line under the plot: the first problem, or else a title and some advice. It opens the details. */
function VerdictStrip({ model, input, advice, lang, onOpen }: StripProps): VNode {
  const { drag, held, chosen, added, air } = input;
  const inHand = drag?.piece ?? held ?? chosen ?? added;
  // A tile that has not been put in its place yet breaks no rule.
  const problems = (chosen || added) && !air ? [] : problemsWhileMoving(model, air);
  const [first] = problems;
  const isLegal = model.legal !== undefined && !inHand;
  const title = inHand ? tileSummary(inHand.tile, lang) : legalLine(model);
  return (
    <Button variant="plain" class={`verdict ${first ? 'is-bad' : isLegal ? 'is-good' : ''}`} onPress={onOpen}>
      {first ? <span class="mark">{first.index + 1}</span> : isLegal && <Icon name="check" />}
      <span class="verdict-text" role="status">
        {first ? (
          `${first.wrong} ${model.lastResort ?? first.remedy}`
        ) : (
          <>
            {title && <b>{title}</b>}
            {advice}
          </>
        )}
      </span>
      {problems.length > 1 && <b>+{problems.length - 1}</b>}
      <Icon name="next" />
    </Button>
  );
}

function adviceOf(
  { plan, lang, isFrozen, box }: HouseInProgress,
  input: TileInput,
  doorways?: readonly Doorway[],
): string | undefined {
  const words = BUILDER_WORDS[lang];
  if (isFrozen) return EDITOR_WORDS[lang].frozen;
  if (doorways)
    return doorways.some(({ isEntrance }) => isEntrance) ? `${words.tapAWall} ${words.tapForEntrance}` : words.tapAWall;
  if (input.drag) return undefined;
  if (input.held) return words.held;
  if (input.chosen) return words.tapThePlot;
  if (input.added) return words.justAdded;
  if (builtRooms(plan).length > 0) return undefined;
  return box ? words.startWithBox : words.start;
}

interface DetailsProps {
  readonly model: BuildModel;
  readonly lang: Language;
  readonly onClose: () => void;
}

/** Every violation with its remedy, or every point with its reason; then the gestures and the signs. */
function Details({ model, lang, onClose }: DetailsProps): VNode {
  const words = BUILDER_WORDS[lang];
  const signs = legendEntries(lang).filter(
    ({ meaning }) => furnitureMatters(model.plan.variant) || meaning !== SVG_PLAN_WORDS[lang].blocked,
  );
  return (
    <Dialog title={words.yourHouse} onClose={onClose}>
      {model.violations.length > 0 && <ViolationList violations={model.violations} lang={lang} />}
      {model.legal && <b>{legalLine(model)}</b>}
      {model.sheet && <ScoreSheet sheet={model.sheet} lang={lang} />}
      <h3>{words.howTo}</h3>
      <ul class="gestures">
        {words.gestures.map((gesture) => (
          <li key={gesture}>{gesture}</li>
        ))}
        <li class="for-keyboards">{words.keyboard}</li>
      </ul>
      <ul class="legend">
        {signs.map(({ sign, meaning }) => (
          <li key={meaning}>
            <Art figure={sign} />
            {meaning}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onUse: (() => void) | undefined;
  readonly isOn?: boolean;
  /** Using it would mend the house. */
  readonly isSuggested?: boolean;
}

function Tool({ icon, label, onUse, isOn, isSuggested }: ToolProps): VNode {
  return (
    <Button variant="plain" class={`tool tool-${icon}`} aria-pressed={isOn} onPress={onUse}>
      <Icon name={icon} />
      {capitalised(label)}
      {isSuggested && (
        <span class="mark" aria-hidden="true">
          !
        </span>
      )}
    </Button>
  );
}

interface BuilderProps {
  readonly house: HouseInProgress;
  readonly header: ComponentChildren;
  readonly onEdit: (edit: Edit) => void;
  /** Undefined while there is nothing to undo or redo. */
  readonly onUndo: (() => void) | undefined;
  readonly onRedo: (() => void) | undefined;
  readonly onDone: () => void;
}

function useUndoKeys({ onUndo, onRedo }: BuilderProps): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
      if (key !== 'z' && key !== 'y') return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? onRedo : onUndo)?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [onUndo, onRedo]);
}

/** The plan as it would be if the tile in the air were let go now. */
function usePreview(plan: Plan, { air, leaving }: TileInput): Plan {
  return useMemo(
    () => previewOf(plan, air ? placeEdit(air) : leaving && { move: 'remove', id: leaving.id }),
    [plan, air?.id, air?.x, air?.y, air?.turn, leaving],
  );
}

export function Builder(props: BuilderProps): VNode {
  const { house } = props;
  const { plan, lang, isFrozen, box } = house;
  const [words, { keys }] = [BUILDER_WORDS[lang], EDITOR_WORDS[lang]];
  const [wantsDoors, setWantsDoors] = useState(false);
  const [showsDetails, setShowsDetails] = useState(false);
  const onDoors = wantsDoors || isFrozen;
  const onEdit = (edit: Edit | undefined): void => edit && props.onEdit(edit);
  const input = useTileInput(house, !onDoors, onEdit);
  const { drag, held, chosen, added, air } = input;
  const preview = usePreview(plan, input);
  const model = useBuildModel({ ...house, plan: preview });
  const doorways = onDoors ? doorwaysOf(model) : undefined;
  useUndoKeys(props);

  const pressWall = ({ clientX, clientY }: PointerEvent): void => {
    const { x, y, cell } = input.grid();
    onEdit(doorwayNear({ x: (clientX - x) / cell, y: (clientY - y) / cell }, doorways ?? [])?.toggle);
  };
  return (
    <main class="builder">
      {props.header}
      <PlotView model={model} lang={lang} plotRef={input.plotRef} onGround={doorways ? pressWall : input.pressGround}>
        {doorways ? (
          <DoorSigns plot={plan.plot} doorways={doorways} />
        ) : (
          <RoomHandles
            plan={drag && !air ? plan : preview}
            lifted={air?.id}
            held={held?.id}
            lang={lang}
            onPress={input.pressRoom}
            onKey={input.keyOnRoom}
            onLeave={input.dropHeld}
          />
        )}
      </PlotView>
      <VerdictStrip
        model={model}
        input={input}
        advice={adviceOf(house, input, doorways)}
        lang={lang}
        onOpen={() => setShowsDetails(true)}
      />
      {doorways ? (
        <DoorList
          doorways={doorways}
          note={model.doorsNote}
          automatic={automaticDoorsEdit(plan)}
          lang={lang}
          onEdit={onEdit}
        />
      ) : (
        <Hand pieces={box ? [] : unusedPieces(plan)} input={input} lang={lang}>
          {box ? (
            <BoxTray plan={plan} box={box} lang={lang} onAdd={input.add} onEdit={onEdit} />
          ) : (
            <p>{words.allBuilt}</p>
          )}
        </Hand>
      )}
      <nav class="tools">
        <Tool icon="undo" label={keys.undo} onUse={props.onUndo} />
        <Tool icon="redo" label={keys.redo} onUse={props.onRedo} />
        <Tool
          icon="rooms"
          label={words.rooms}
          isOn={!onDoors}
          onUse={isFrozen ? undefined : () => setWantsDoors(false)}
        />
        <Tool
          icon="door"
          label={keys.doors}
          isOn={onDoors}
          isSuggested={model.needsDoors && !onDoors && !(drag ?? held ?? chosen ?? added)}
          onUse={() => setWantsDoors(true)}
        />
        <Tool icon="check" label={keys.done} onUse={props.onDone} />
      </nav>
      {drag && !air && (
        <div class="carried" style={{ left: `${drag.middle.x}px`, top: `${drag.middle.y}px` }}>
          <TileArt tile={drag.piece.tile} turn={drag.turn} scale={drag.cell / CELL} />
        </div>
      )}
      {showsDetails && <Details model={model} lang={lang} onClose={() => setShowsDetails(false)} />}
    </main>
  );
}
