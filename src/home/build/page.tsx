import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { Dialog, Icon, type IconName } from '../../platform/browser/controls.js';
import { capitalised, say } from '../../shared/text/grammar.js';
import { doorwaysOf, toggled } from '../art/openings.js';
import { Art, TileArt } from '../art/page.js';
import { legendEntries } from '../art/pieces.js';
import { withRoomNames } from '../art/room-names.js';
import { CELL } from '../art/svg.js';
import { SVG_PLAN_WORDS } from '../art/words.js';
import { BoxTray } from '../box/page.js';
import { ScoreSheet } from '../results/score-sheet.js';
import { applyEdit, type Edit, newPiece, placeEdit } from '../rules/edits.js';
import type { Turn } from '../rules/grid.js';
import { layoutOf } from '../rules/house.js';
import type { Violation } from '../rules/legality.js';
import { VIOLATIONS } from '../rules/legality.words.js';
import type { AvailablePieces } from '../rules/own-box.js';
import { builtRooms, type Door, type Plan, unusedPieces } from '../rules/plan.js';
import { type Piece, type Room, type Tile, turned } from '../rules/tile.js';
import { placingDoors } from '../solver/doors.js';
import { completed, type HouseStatus, houseStatus, shownViolations } from '../solver/unfinished.js';
import { type Carried, type Grid, snapped, useCarrying } from './gestures.js';
import { Hand } from './hand.js';
import {
  isAboutDoors,
  isBeyondDoors,
  layWithin,
  liesAlready,
  nearestFreeCell,
  nextTurn,
  takingAway,
  turnedInPlace,
} from './model.js';
import { afterKey, DoorList, DoorSigns, doorwayNear, isTurningKey, PlotView, RoomHandles } from './plot.js';
import { BUILDER_WORDS, EDITOR_WORDS, tileSummary } from './words.js';

/** The search for doors gives way to the player this often. */
const SLICE_MS = 8;

/** The doors that score most, once they are found. The search runs between frames and ends with any change. */
function useBestDoors(plan: Plan, isWanted: boolean): readonly Door[] | undefined {
  const [found, setFound] = useState<{ readonly plan: Plan; readonly doors: readonly Door[] }>();
  useEffect(() => {
    if (!isWanted) return undefined;
    const search = placingDoors(completed(plan));
    const work = (): void => {
      const end = performance.now() + SLICE_MS;
      let step = search.next();
      while (!step.done && performance.now() < end) step = search.next();
      if (step.done) setFound({ plan, doors: step.value });
      else timer = setTimeout(work);
    };
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [plan, isWanted]);
  return found?.plan === plan ? found.doors : undefined;
}

/** The referee's word on a house, at once. Its points follow when the doors that were left open have been placed. */
export function useAppraisal(plan: Plan, isBlind: boolean, earlier: readonly Plan[]): HouseStatus {
  const best = useBestDoors(plan, !isBlind && plan.doors === null);
  return useMemo(() => {
    const doors = plan.doors ?? best ?? null;
    return houseStatus({ ...plan, doors }, isBlind || doors === null, earlier);
  }, [plan, best, isBlind, earlier]);
}

/** The piece on free ground near the middle of the plot. */
function onFreeGround(piece: Piece, turn: Turn, plan: Plan): Room {
  const size = turned(piece.tile, turn);
  const middle = { x: (plan.plot.width - size.width) >> 1, y: (plan.plot.depth - size.depth) >> 1 };
  return layWithin(piece, nearestFreeCell(size, middle, plan), turn, plan.plot);
}

/** What the builder's hands are doing, and what each press and key does to a tile. */
interface Handling {
  readonly plotRef: RefObject<HTMLDivElement | null>;
  readonly grid: () => Grid;
  readonly carried: Carried | undefined;
  /** Moved by keys, and not yet dropped. */
  readonly held: Room | undefined;
  /** The tile of the hand that was last tapped. */
  readonly chosen: Piece | undefined;
  /** Just taken from a box, and so far only put down anywhere. */
  readonly added: Room | undefined;
  readonly add: (tile: Tile) => void;
  readonly turnOf: (piece: Piece) => Turn;
  readonly pressInHand: (piece: Piece, press: PointerEvent) => void;
  readonly pressRoom: (room: Room, press: PointerEvent) => void;
  readonly pressGround: (press: PointerEvent) => void;
  readonly keyInHand: (piece: Piece, event: KeyboardEvent) => void;
  readonly keyOnRoom: (room: Room, event: KeyboardEvent) => void;
  readonly dropHeld: () => void;
}

function useHandling(plan: Plan, hasBox: boolean, isAllowed: boolean, onEdit: (edit: Edit) => void): Handling {
  const { plot } = plan;
  const plotRef = useRef<HTMLDivElement>(null);
  const [turns, setTurns] = useState<ReadonlyMap<string, Turn>>(new Map());
  const [chosenId, choose] = useState<string>();
  const [lastHeld, hold] = useState<Room>();
  const held = isAllowed ? lastHeld : undefined;
  const chosen = isAllowed ? unusedPieces(plan).find(({ id }) => id === chosenId) : undefined;
  const [addedId, setAdded] = useState<string>();
  const added = isAllowed ? plan.rooms.find(({ id }) => id === addedId) : undefined;

  const grid = (): Grid => {
    const { x, y, width } = plotRef.current?.getBoundingClientRect() ?? new DOMRect();
    return { x, y, cell: width / plot.width, plot };
  };
  const turnOf = ({ id }: Piece): Turn => turns.get(id) ?? 0;
  const turnInHand = (piece: Piece): void => {
    setTurns(new Map(turns).set(piece.id, nextTurn(turnOf(piece))));
    choose(piece.id);
  };
  const lay = (room: Room | undefined): void => {
    choose(undefined);
    hold(undefined);
    if (room && !liesAlready(room, plan)) onEdit(placeEdit(room));
  };
  const drop = (room: Room | undefined): void => {
    setAdded(undefined);
    lay(room);
  };
  const add = (tile: Tile): void => {
    const room = onFreeGround(newPiece(tile, plan), 0, plan);
    setAdded(room.id);
    lay(room);
  };
  const takeOff = (piece: Piece, turn: Turn): void => {
    // The plan may have come anew from the host since the piece was taken.
    const edit = takingAway(plan.rooms.find(({ id }) => id === piece.id) ?? piece, plan, hasBox);
    setTurns(new Map(turns).set(piece.id, turn));
    hold(undefined);
    if (edit) onEdit(edit);
  };
  const [carried, take] = useCarrying(grid, isAllowed, {
    onTap: ({ piece, from }) => (from ? lay(turnedInPlace(from, plot)) : turnInHand(piece)),
    onDrop: ({ piece, turn, room, from }) => (room ? drop(room) : from && takeOff(piece, turn)),
  });

  const keyInHand = (piece: Piece, event: KeyboardEvent): void => {
    if (carried || !isAllowed) return;
    if (isTurningKey(event)) turnInHand(piece);
    else if (/^(Enter|Arrow)/.test(event.key)) hold(onFreeGround(piece, turnOf(piece), plan));
    else return;
    event.preventDefault();
  };
  const keyOnRoom = (room: Room, event: KeyboardEvent): void => {
    if (carried) return;
    const moved = afterKey(room, event, plot);
    if (moved) hold(moved);
    else if (event.key === 'Enter') drop(held);
    else if (event.key === 'Escape') hold(undefined);
    else if (event.key === 'Delete' || event.key === 'Backspace') takeOff(room, room.turn);
    else return;
    event.preventDefault();
  };
  return {
    plotRef,
    grid,
    carried,
    held,
    chosen,
    added,
    add,
    turnOf,
    keyInHand,
    keyOnRoom,
    pressInHand: (piece, press) => take({ piece, turn: turnOf(piece) }, press),
    pressRoom: (room, press) => take({ piece: room, turn: room.turn, from: room }, press),
    pressGround: ({ clientX: x, clientY: y }) =>
      chosen && !carried && lay(snapped({ piece: chosen, turn: turnOf(chosen) }, { x, y }, grid())),
    dropHeld: () => held && drop(held),
  };
}

/** A file describes a tile before it is turned. On a page it is seen only as it lies. */
function asSeen(violation: Violation): Violation {
  return violation.code === 'window-blocked'
    ? { ...violation, rooms: [{ ...violation.rooms[0], turn: 0 }] }
    : violation;
}

/** What is wrong, and how to mend it. */
function sentencesOf(violation: Violation, lang: Language): [string, string] {
  const [wrong = '', remedy = ''] = say(VIOLATIONS[lang], asSeen(violation)).split('\n');
  // The usual remedy gives a number of degrees, for a file.
  const facesAway = violation.code === 'gate-blocked' && violation.by.length === 0;
  return [wrong, facesAway ? BUILDER_WORDS[lang].turnTheGarage : remedy];
}

interface ViolationsProps {
  readonly violations: readonly Violation[];
  readonly lang: Language;
}

/** Numbered as on the plan. */
export function ViolationList({ violations, lang }: ViolationsProps): VNode {
  return (
    <ol class="violations">
      {violations.map((violation, index) => {
        const [wrong, remedy] = sentencesOf(violation, lang);
        return (
          <li key={index}>
            <span class="mark">{index + 1}</span>
            <p>
              <b>{wrong}</b> {remedy}
            </p>
          </li>
        );
      })}
    </ol>
  );
}

/** "Legal · 12 points · perimeter 40", as far as the variant shows it. */
function legalLine({ plan, sheet }: HouseStatus, lang: Language): string {
  const words = EDITOR_WORDS[lang];
  const perimeter = plan.variant === 'full' && words.perimeter(layoutOf(plan).perimeter);
  return [capitalised(words.legal), sheet && words.points(sheet.total), perimeter].filter(Boolean).join(' · ');
}

interface StripProps extends ViolationsProps {
  /** The room in the air, whose own faults are told first. */
  readonly lifted: Piece | undefined;
  /** In place of the violation's own. */
  readonly remedy: string | undefined;
  readonly title: string | undefined;
  readonly advice: string | undefined;
  readonly isLegal: boolean;
  readonly onOpen: () => void;
}

/** The line under the plot: the first violation, or else a title and some advice. It opens the whole story. */
function VerdictStrip({ violations, lifted, remedy, title, advice, isLegal, lang, onOpen }: StripProps): VNode {
  const index = Math.max(
    0,
    violations.findIndex(({ rooms }) => rooms.some((room) => room === lifted)),
  );
  const first = violations[index];
  const [wrong, ownRemedy] = first ? sentencesOf(first, lang) : [];
  return (
    <button type="button" class={`verdict ${first ? 'is-bad' : isLegal ? 'is-good' : ''}`} onClick={onOpen}>
      {first ? <span class="mark">{index + 1}</span> : isLegal && <Icon name="check" />}
      <span class="verdict-text" role="status">
        {first ? (
          `${wrong} ${remedy ?? ownRemedy}`
        ) : (
          <>
            {title && <b>{title}</b>}
            {advice}
          </>
        )}
      </span>
      {violations.length > 1 && <b>+{violations.length - 1}</b>}
      <Icon name="next" />
    </button>
  );
}

interface DetailsProps {
  readonly appraisal: HouseStatus;
  readonly violations: readonly Violation[];
  readonly lang: Language;
  readonly onClose: () => void;
}

/** Every violation with its remedy, or every point with its reason; then the gestures and the signs. */
function Details({ appraisal, violations, lang, onClose }: DetailsProps): VNode {
  const words = BUILDER_WORDS[lang];
  // Furniture bars no door in the first game.
  const signs = legendEntries(lang).filter(
    ({ meaning }) => appraisal.plan.variant === 'full' || meaning !== SVG_PLAN_WORDS[lang].blocked,
  );
  return (
    <Dialog title={words.yourHouse} onClose={onClose}>
      {violations.length > 0 && <ViolationList violations={violations} lang={lang} />}
      {appraisal.violations.length === 0 && <b>{legalLine(appraisal, lang)}</b>}
      {appraisal.sheet && <ScoreSheet sheet={appraisal.sheet} lang={lang} />}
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

/** The builder holds no plan: it shows this one and asks for edits. */
export interface BuilderProps {
  readonly plan: Plan;
  readonly lang: Language;
  /** Neither wishes nor points may show. */
  readonly isBlind: boolean;
  /** Only the doors may still change. */
  readonly isFrozen: boolean;
  /** The houses whose tiles this one may not use. */
  readonly earlier: readonly Plan[];
  /** Where further tiles and plots come from; undefined when the builder has only their hand. */
  readonly offer: AvailablePieces | undefined;
  readonly header: ComponentChildren;
  readonly onEdit: (edit: Edit) => void;
  /** Undefined while there is nothing to undo or redo. */
  readonly onUndo: (() => void) | undefined;
  readonly onRedo: (() => void) | undefined;
  readonly onDone: () => void;
}

/** The plan as it would be if the tile in the air were let go now. */
function usePreview(plan: Plan, air: Room | undefined, carried: Carried | undefined): Plan {
  const leaving = air ? undefined : carried?.from;
  return useMemo(() => {
    const edit: Edit | undefined = air ? placeEdit(air) : leaving && { move: 'remove', id: leaving.id };
    const next = edit && applyEdit(plan, edit);
    return next?.ok ? next.value : plan;
  }, [plan, air?.id, air?.x, air?.y, air?.turn, leaving]);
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

function adviceOf(
  { plan, lang, isFrozen, offer }: BuilderProps,
  hands: Handling,
  onDoors: boolean,
): string | undefined {
  const words = BUILDER_WORDS[lang];
  if (isFrozen) return EDITOR_WORDS[lang].frozen;
  if (onDoors) return plan.variant === 'full' ? `${words.tapAWall} ${words.tapForEntrance}` : words.tapAWall;
  if (hands.carried) return undefined;
  if (hands.held) return words.held;
  if (hands.chosen) return words.tapThePlot;
  if (hands.added) return words.justAdded;
  if (builtRooms(plan).length > 0) return undefined;
  return offer ? words.startWithBox : words.start;
}

function hasRooms({ plan }: HouseStatus): boolean {
  return builtRooms(plan).length > 0;
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onUse: (() => void) | undefined;
  readonly isOn?: boolean;
  /** It is what mends the house. */
  readonly isUrged?: boolean;
}

function Tool({ icon, label, onUse, isOn, isUrged }: ToolProps): VNode {
  return (
    <button type="button" class={`tool tool-${icon}`} disabled={!onUse} aria-pressed={isOn} onClick={onUse}>
      <Icon name={icon} />
      {capitalised(label)}
      {isUrged && (
        <span class="mark" aria-hidden="true">
          !
        </span>
      )}
    </button>
  );
}

export function Builder(props: BuilderProps): VNode {
  const { plan, lang, isBlind, isFrozen, earlier, offer, onEdit } = props;
  const [words, { keys, noDoorsYet }] = [BUILDER_WORDS[lang], EDITOR_WORDS[lang]];
  const [wantsDoors, setWantsDoors] = useState(false);
  const [showsDetails, setShowsDetails] = useState(false);
  const onDoors = wantsDoors || isFrozen;
  const hands = useHandling(plan, offer !== undefined, !onDoors, onEdit);
  const { carried, held, chosen, added } = hands;
  const air = carried ? carried.room : held;
  const preview = usePreview(plan, air, carried);
  const { plan: shown, sheet } = useAppraisal(preview, isBlind, earlier);
  const appraisal = useMemo(
    () => houseStatus(withRoomNames(shown, lang), !sheet, earlier),
    [shown, sheet, earlier, lang],
  );
  const violations = shownViolations(appraisal);
  const doorways = onDoors ? doorwaysOf(shown) : [];
  useUndoKeys(props);

  const edit = (wanted: Edit | undefined): void => wanted && onEdit(wanted);
  const pressWall = ({ clientX, clientY }: PointerEvent): void => {
    const { x, y, cell } = hands.grid();
    const doorway = doorwayNear({ x: (clientX - x) / cell, y: (clientY - y) / cell }, doorways, shown);
    edit(doorway && toggled(doorway, shown));
  };
  const inHand = carried?.piece ?? held ?? chosen ?? added;
  const isLegal = hasRooms(appraisal) && violations.length === 0 && !inHand;
  return (
    <main class="builder">
      {props.header}
      <PlotView
        appraisal={appraisal}
        lang={lang}
        plotRef={hands.plotRef}
        onGround={onDoors ? pressWall : hands.pressGround}
      >
        {onDoors ? (
          <DoorSigns plan={shown} doorways={doorways} />
        ) : (
          <RoomHandles
            plan={carried && !air ? plan : preview}
            lifted={air?.id}
            held={held?.id}
            lang={lang}
            onPress={hands.pressRoom}
            onKey={hands.keyOnRoom}
            onLeave={hands.dropHeld}
          />
        )}
      </PlotView>
      <VerdictStrip
        violations={(chosen || added) && !air ? [] : violations}
        lifted={appraisal.plan.rooms[shown.rooms.findIndex(({ id }) => id === air?.id)]}
        remedy={isFrozen && isBeyondDoors(violations) ? words.mendLater : undefined}
        isLegal={isLegal}
        title={inHand ? tileSummary(inHand.tile, lang) : isLegal ? legalLine(appraisal, lang) : undefined}
        advice={adviceOf(props, hands, onDoors)}
        lang={lang}
        onOpen={() => setShowsDetails(true)}
      />
      {onDoors ? (
        <div class="door-list">
          {doorways.length === 0 && <p>{noDoorsYet}</p>}
          <DoorList plan={shown} doorways={doorways} lang={lang} onEdit={edit} />
          {plan.doors && (
            <button type="button" class="door-choice" onClick={() => onEdit({ move: 'doors', doors: null })}>
              <Icon name="turn" />
              <span>{words.automaticDoors}</span>
            </button>
          )}
        </div>
      ) : (
        <Hand
          pieces={offer ? [] : unusedPieces(plan)}
          turnOf={hands.turnOf}
          chosen={chosen?.id}
          lifted={(carried?.piece ?? held)?.id}
          isTarget={Boolean(carried?.from && !air)}
          lang={lang}
          onPress={hands.pressInHand}
          onKey={hands.keyInHand}
        >
          {offer ? (
            <BoxTray plan={plan} offer={offer} lang={lang} onAdd={hands.add} onEdit={onEdit} />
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
          isUrged={!onDoors && !inHand && violations.some(isAboutDoors)}
          onUse={() => setWantsDoors(true)}
        />
        <Tool icon="check" label={keys.done} onUse={props.onDone} />
      </nav>
      {carried && !air && (
        <div class="carried" style={{ left: `${carried.middle.x}px`, top: `${carried.middle.y}px` }}>
          <TileArt tile={carried.piece.tile} turn={carried.turn} scale={carried.cell / CELL} />
        </div>
      )}
      {showsDetails && (
        <Details appraisal={appraisal} violations={violations} lang={lang} onClose={() => setShowsDetails(false)} />
      )}
    </main>
  );
}
