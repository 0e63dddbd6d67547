import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Timer } from '../../engine/game-clock.js';
import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { Button, Dialog, Icon, type IconName } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { Art, TileArt, useSize } from '../art/page.js';
import { legendEntries } from '../art/pieces.js';
import { CELL } from '../art/svg.js';
import { SVG_PLAN_WORDS, shortRoomName } from '../art/words.js';
import { BoxTray } from '../box/page.js';
import { ClientCards } from '../family/cards.js';
import { ScoreSheet } from '../results/score-sheet.js';
import { type Edit, placeEdit } from '../rules/edits.js';
import type { Size } from '../rules/grid.js';
import type { Violation } from '../rules/legality.js';
import { builtRooms, furnitureMatters, type Plan, unusedPieces } from '../rules/plan.js';
import type { Piece } from '../rules/tile.js';
import { DoorSearch, type Doorway, doorwaysOf } from './doors.js';
import { keepFromFlinging, type TileInput, useTileInput } from './gestures.js';
import {
  automaticDoorsEdit,
  type BuildModel,
  buildModel,
  type HouseInProgress,
  previewOf,
  problemsOf,
  problemsWhileMoving,
  shownClients,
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
  const { plan, lang, isBlind, isFrozen, earlier, rivals } = house;
  const search = useMemo(() => new DoorSearch(TIMER), []);
  const [searchesEnded, setSearchesEnded] = useState(0);
  // A later effect could miss the end of the first search.
  useLayoutEffect(() => search.watch(() => setSearchesEnded((count) => count + 1)), [search]);
  return useMemo(
    () => buildModel(house, search.openingsFor(house), 'name'),
    [plan, lang, isBlind, isFrozen, earlier, rivals, searchesEnded],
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
    <Button
      variant="plain"
      class={`verdict ${first ? 'is-bad' : isLegal ? 'is-good' : ''}`}
      meaning="details"
      onPress={onOpen}
    >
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
  readonly house: HouseInProgress;
  readonly model: BuildModel;
  readonly onClose: () => void;
}

/** Every violation with its remedy, and every point with its reason or else the wishes; then the gestures and the signs. */
function Details({ house, model, onClose }: DetailsProps): VNode {
  const { plan, lang } = house;
  const family = shownClients(house);
  const words = BUILDER_WORDS[lang];
  const signs = legendEntries(lang).filter(
    ({ meaning }) => furnitureMatters(plan.variant) || meaning !== SVG_PLAN_WORDS[lang].blocked,
  );
  return (
    <Dialog title={words.yourHouse} onClose={onClose}>
      {model.violations.length > 0 && <ViolationList violations={model.violations} lang={lang} />}
      {model.legal && <b>{legalLine(model)}</b>}
      {model.sheet && <ScoreSheet sheet={model.sheet} lang={lang} />}
      {!model.sheet && family.length > 0 && <ClientCards view={{ ...plan, family }} lang={lang} />}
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

const SMALLEST_TARGET = 44;
const CAPTION = 18;
const PADDING = 9;
/** Pixels to a cell at which a tile is large enough. */
const LARGEST_CELL = 44;

/** The grid of equal slots that shows every tile largest. Only when slots would get too small does it scroll. */
function slotsFor(count: number, space: Size): Size & { readonly rows: number } {
  const mostRows = Math.max(1, Math.min(count, Math.floor(space.depth / SMALLEST_TARGET)));
  const grids = range(mostRows).map((index) => ({
    rows: index + 1,
    width: Math.floor(space.width / Math.ceil(count / (index + 1))),
    depth: Math.floor(space.depth / (index + 1)),
  }));
  const tileSide = ({ width, depth }: Size): number => Math.min(width, depth - CAPTION);
  const best = grids.reduce((one, other) => (tileSide(other) > tileSide(one) ? other : one));
  return { ...best, width: Math.max(SMALLEST_TARGET, best.width) };
}

interface HandProps {
  readonly pieces: readonly Piece[];
  readonly input: TileInput;
  readonly lang: Language;
  /** Shown while there are no tiles. */
  readonly children: ComponentChildren;
}

/** The whole hand at once, all tiles at one scale. */
function Hand({ pieces, input, lang, children }: HandProps): VNode {
  const { turnOf } = input;
  const lifted = (input.drag?.piece ?? input.held)?.id;
  const [ref, space] = useSize<HTMLDivElement>();
  const slot = slotsFor(Math.max(1, pieces.length), space);
  const side = Math.min(slot.width, slot.depth - CAPTION) - PADDING;
  // A long corridor is drawn smaller than the rest, rather than shrink them all.
  const lengthOf = ({ tile }: Piece): number => Math.max(tile.width, tile.depth);
  const usual = Math.min(4, Math.max(...pieces.map(lengthOf)));
  const scaleOf = (piece: Piece): number => Math.min(LARGEST_CELL, side / Math.max(usual, lengthOf(piece))) / CELL;
  const rows = range(slot.rows).map((row) => {
    const length = Math.ceil(pieces.length / slot.rows);
    return pieces.slice(row * length, (row + 1) * length);
  });
  const isCrowded = slot.width * Math.ceil(pieces.length / slot.rows) > space.width;
  return (
    <div class={`hand ${isCrowded ? 'is-crowded' : ''}`} ref={ref}>
      {pieces.length === 0 && children}
      {rows.flatMap((row, down) =>
        row.map((piece, across) => (
          <button
            type="button"
            key={piece.id}
            class={`hand-tile ${piece.id === lifted ? 'is-lifted' : ''}`}
            style={{
              left: `${across * slot.width}px`,
              top: `${down * slot.depth}px`,
              width: `${slot.width}px`,
              height: `${slot.depth}px`,
            }}
            data-tile={piece.id}
            data-repeatable
            data-turn={turnOf(piece)}
            aria-pressed={piece.id === input.chosen?.id}
            aria-label={tileSummary(piece.tile, lang)}
            onPointerDown={(press) => input.pressInHand(piece, press)}
            onTouchMove={isCrowded && lifted === undefined ? undefined : keepFromFlinging}
            onKeyDown={(event) => input.keyInHand(piece, event)}
          >
            <TileArt tile={piece.tile} turn={turnOf(piece)} scale={scaleOf(piece)} />
            <span>{capitalised(shortRoomName(piece.tile, lang))}</span>
          </button>
        )),
      )}
      {input.leaving && <p class="hand-notice">{BUILDER_WORDS[lang].dropToTakeOff}</p>}
    </div>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onUse: (() => void) | undefined;
  readonly isOn?: boolean;
  readonly isRepeatable?: boolean;
  /** Using it would mend the house. */
  readonly isSuggested?: boolean;
}

function Tool({ icon, label, onUse, isOn, isSuggested, isRepeatable }: ToolProps): VNode {
  return (
    <Button
      variant="plain"
      class={`tool tool-${icon}`}
      aria-pressed={isOn}
      meaning={label}
      isRepeatable={isRepeatable}
      onPress={onUse}
    >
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
  readonly header: (model: BuildModel) => VNode;
  /** With a box, the players' own items that a described tile may hold. */
  readonly wishedItems?: readonly string[];
  readonly onEdit: (edit: Edit) => void;
  /** Undefined while there is nothing to undo or redo. */
  readonly onUndo: (() => void) | undefined;
  readonly onRedo: (() => void) | undefined;
  readonly onDone: (model: BuildModel) => void;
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
      {props.header(model)}
      <PlotView
        model={model}
        rooms={plan.rooms}
        lang={lang}
        meaning={doorways?.map(({ isThere }) => isThere).join()}
        plotRef={input.plotRef}
        onGround={doorways ? pressWall : input.pressGround}
      >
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
            <BoxTray house={house} box={box} wishedItems={props.wishedItems ?? []} onAdd={input.add} onEdit={onEdit} />
          ) : (
            <p>{words.allBuilt}</p>
          )}
        </Hand>
      )}
      <nav class="tools">
        <Tool icon="undo" label={keys.undo} onUse={props.onUndo} isRepeatable />
        <Tool icon="redo" label={keys.redo} onUse={props.onRedo} isRepeatable />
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
        <Tool icon="check" label={keys.done} onUse={() => props.onDone(model)} />
      </nav>
      {drag && !air && (
        <div class="carried" style={{ left: `${drag.middle.x}px`, top: `${drag.middle.y}px` }}>
          <TileArt tile={drag.piece.tile} turn={drag.turn} scale={drag.cell / CELL} />
        </div>
      )}
      {showsDetails && <Details house={house} model={model} onClose={() => setShowsDetails(false)} />}
    </main>
  );
}
