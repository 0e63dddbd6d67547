import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Language } from '../../../engine/language.js';
import { Icon, type IconName } from '../../../platform/browser/controls.js';
import { capitalised } from '../../../shared/text/grammar.js';
import { doorwaysOf, toggled } from '../../art/openings.js';
import { CELL } from '../../art/svg.js';
import type { AvailablePieces } from '../../referee/own-box.js';
import { type HouseStatus, houseStatus, shownViolations } from '../../referee/work-in-progress.js';
import { applyEdit, type Edit, placeEdit } from '../../rules/edits.js';
import { builtRooms, type Plan, unusedPieces } from '../../rules/plan.js';
import type { Room } from '../../rules/tile.js';
import { BUILDER_WORDS, tileSummary } from '../../words/builder.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { TileArt } from '../art.js';
import { BoxTray } from '../box/tray.js';
import { withRoomNames } from '../room-names.js';
import { useAppraisal } from './appraisal.js';
import type { Carried } from './carrying.js';
import { Details } from './details.js';
import { DoorList, DoorSigns, doorwayNear } from './doors.js';
import { Hand } from './hand.js';
import { type Handling, useHandling } from './handling.js';
import { isAboutDoors, isBeyondDoors } from './remedies.js';
import { RoomHandles } from './rooms.js';
import { PlotView } from './site.js';
import { legalLine, VerdictStrip } from './verdict.js';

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
