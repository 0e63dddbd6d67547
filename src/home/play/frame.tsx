import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { itemAt } from '../../engine/lists.js';
import { Dialog, Icon, IconButton, type IconName, Menu, Pawn, useNow } from '../../platform/browser/controls.js';
import type { PageProps } from '../../platform/browser/page.js';
import type { Request } from '../../shared/lobby/protocol.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { capitalised } from '../../shared/text/grammar.js';
import { EDITOR_WORDS } from '../build/words.js';
import { Reference } from '../family/cards.js';
import type { Cue } from '../results/model.js';
import type { Review } from '../results/review.js';
import { applyEdit } from '../rules/edits.js';
import type { Plan } from '../rules/plan.js';
import { editOf } from './rulebook/building.js';
import type { Action, Move } from './rulebook/moves.js';
import { isEdit } from './rulebook/moves.js';
import { seatsInTurn } from './rulebook/rulebook.js';
import type { Refusal } from './rulebook/state.js';
import { HOURGLASS_SECONDS, isBuilding, isDrafting } from './rulebook/state.js';
import type { OwnView, SeatView, View } from './rulebook/view.js';
import { clockText, PAGE_WORDS, PLAY_WORDS } from './words.js';

export interface HomePages {
  readonly view: View;
  readonly move: Move;
  readonly refusal: Refusal;
  readonly extras: {
    /** By seat; null until it is worked out. */
    readonly reviews: readonly (Review | null)[];
    /** By seat, how many seen tiles an undo has put back. */
    readonly takenBack: readonly number[];
    /** From the end of the game on. */
    readonly cue?: Cue;
  };
}

/** What every scene is given, on a phone and at the table. A refusal is shown without the scene's help. */
export interface Page extends Omit<PageProps<HomePages>, 'send'> {
  readonly send: (request: Request<Move>) => void;
  /** Plays as this page's seat, or else as the table. */
  readonly play: (...actions: readonly Action[]) => void;
  /** Undefined while there is nothing to undo or redo. */
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
  /** A request is unanswered, so a second tap would only repeat it. */
  readonly isBusy: boolean;
}

export interface SeatPage extends Page {
  readonly own: OwnView;
}

export function nameAt({ seats }: View, seat: number): string {
  return itemAt(seats, seat).name;
}

export function awaitedNames(view: View): string[] {
  return seatsInTurn(view).map((seat) => nameAt(view, seat));
}

export function isAwaited({ view, own }: SeatPage): boolean {
  return itemAt(view.seats, own.seat).status !== 'idle';
}

/** The same object for as long as its contents stay, though every rival's move brings a new copy. */
export function useStable<Value>(value: Value): Value {
  return useMemo(() => value, [JSON.stringify(value)]);
}

function afterMove(house: Plan, move: Move, { isBox, box }: View): Plan {
  const edit = isEdit(move) ? editOf(move, house, { isBox, set: box ?? { tiles: [], plots: [] } }) : undefined;
  const next = edit?.ok ? applyEdit(house, edit.value) : undefined;
  return next?.ok ? next.value : house;
}

/** The house with the edits that are still on their way, so that building goes on at full speed over a bad link. */
export function useOwnHouse({ own, pending, view }: SeatPage): Plan {
  const moves = pending.flatMap((request) => (request.type === 'play' ? request.moves : []));
  return useStable(moves.reduce((house, move) => afterMove(house, move, view), own.house));
}

interface HeaderProps {
  readonly page: Page;
  /** In place of the phase's name. */
  readonly title?: string | undefined;
  readonly children?: ComponentChildren;
}

export function Header({ page, title, children }: HeaderProps): VNode {
  const { view, lang, isPaused } = page;
  const [showsReference, setShowsReference] = useState(false);
  return (
    <header class="bar">
      {view.own && <Pawn seat={view.own.seat} name={nameAt(view, view.own.seat)} />}
      <h1>{capitalised(title ?? PLAY_WORDS[lang].phases[view.phase === 'ready' ? 'family' : view.phase])}</h1>
      {children}
      <IconButton
        icon={view.family ? 'family' : 'help'}
        label={PAGE_WORDS[lang].whatScores}
        onPress={() => setShowsReference(true)}
      />
      <Menu {...page} />
      {showsReference && !isPaused && <Reference view={view} lang={lang} onClose={() => setShowsReference(false)} />}
    </header>
  );
}

interface ScreenProps extends HeaderProps {
  /** The class that lays the scene out. */
  readonly name: string;
  /** These two stay in view while the rest scrolls. */
  readonly top?: ComponentChildren;
  readonly bottom?: ComponentChildren;
}

export function PageFrame({ page, title, name, top, bottom, children }: ScreenProps): VNode {
  return (
    <main class={`screen ${name}`}>
      <Header page={page} title={title} />
      {top && <div class="screen-top">{top}</div>}
      <div class="screen-body">{children}</div>
      {bottom && <footer>{bottom}</footer>}
    </main>
  );
}

/** Shakes the phone, where a browser can, whenever the game comes to need its player. */
export function useVibration(isNeeded: boolean): void {
  useEffect(() => {
    if (isNeeded && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }, [isNeeded]);
}

/** What is going on, or with `isYours` what the player is to do. */
export function StatusLine({
  isYours = false,
  children,
}: {
  readonly isYours?: boolean;
  readonly children: string;
}): VNode {
  useVibration(isYours);
  return (
    <p class={`call ${isYours ? 'is-yours' : ''}`} role="status">
      {children}
    </p>
  );
}

interface ButtonProps {
  /** Without it the button is disabled. */
  readonly onPress: (() => void) | false | undefined;
  readonly isPrimary?: boolean;
  readonly icon?: IconName;
  readonly children: string;
}

export function Button({ onPress, isPrimary, icon, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${isPrimary ? 'primary' : ''}`}
      disabled={!onPress}
      onClick={onPress || undefined}
    >
      {icon && <Icon name={icon} />}
      {capitalised(children)}
    </button>
  );
}

/** A button for what cannot be taken back: it asks first. */
export function ConfirmButton({
  page,
  warning,
  ...button
}: ButtonProps & { readonly page: Page; readonly warning: string }): VNode {
  const [isAsking, setAsking] = useState(false);
  const { onPress, children } = button;
  const close = (): void => setAsking(false);
  return (
    <>
      <Button {...button} onPress={onPress && (() => setAsking(true))} />
      {isAsking && onPress && (
        <Dialog title={children} onClose={close}>
          <p>{warning}</p>
          <div class="buttons">
            <Button onPress={close}>{EDITOR_WORDS[page.lang].keys.cancel}</Button>
            <Button
              isPrimary
              onPress={() => {
                close();
                onPress();
              }}
            >
              {children}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

interface ClockProps {
  readonly deadline: number;
  readonly now: () => number;
}

function useTimeLeft({ deadline, now }: ClockProps): number {
  return Math.max(0, deadline - useNow(now));
}

function Countdown(props: ClockProps): VNode {
  const left = useTimeLeft(props);
  return (
    <b class={`countdown ${left <= HOURGLASS_SECONDS * 1000 ? 'is-short' : ''}`} role="timer">
      <Icon name="hourglass" />
      {clockText(left)}
    </b>
  );
}

/** A builder's time, by their own limit or the hourglass, whichever ends first. */
export function BuilderClock({
  page: { view, now },
  seat,
}: {
  readonly page: Page;
  readonly seat: SeatView;
}): VNode | null {
  const deadlines = [seat.deadline, view.hourglass].filter((time) => time !== null);
  const isRunning = seat.status !== 'idle' && deadlines.length > 0;
  return seat.isFrozen || isRunning ? (
    <Countdown deadline={seat.isFrozen ? 0 : Math.min(...deadlines)} now={now} />
  ) : null;
}

export function Hourglass(props: ClockProps): VNode {
  const left = useTimeLeft(props);
  const share = Math.min(1, left / (HOURGLASS_SECONDS * 1000));
  // The sand is a cone in either half.
  const [above, below] = [Math.sqrt(share), Math.sqrt(1 - share)];
  return (
    <div class="hourglass" role="timer">
      <svg viewBox="-20 -30 40 60" aria-hidden="true">
        <path class="glass" d="M-15-26C-15-8-3-6-2 0C-3 6-15 8-15 26H15C15 8 3 6 2 0C3-6 15-8 15-26Z" />
        <path class="sand" d="M0 0L-12-21H12Z" transform={`scale(${above})`} />
        <path class="sand" d="M-14 0Q0-26 14 0Z" transform={`translate(0 26) scale(${below})`} />
        {left > 0 && <path class="stream" d="M0 0V25" />}
        <path class="stand" d="M-17-27H17M-17 27H17" />
      </svg>
      <b>{Math.ceil(left / 1000)}</b>
    </div>
  );
}

function hasFinished({ status, hasPassed }: SeatView, { phase }: View): boolean {
  return phase === 'second-wave' ? hasPassed : phase !== 'first-wave' && status === 'idle';
}

function noteOn(index: number, { view, seats, lang }: Page): string {
  const [seat, words, lobby] = [itemAt(view.seats, index), PAGE_WORDS[lang], LOBBY_WORDS[lang]];
  if (seats[index]?.isCutOff) return lobby.cutOff;
  if (seats[index]?.holder === 'open') return lobby.holders.open;
  if (isDrafting(view)) return seat.hasPassed ? words.states.passed : words.tiles(seat.tilesHeld);
  if (isBuilding(view)) return hasFinished(seat, view) ? words.states.done : words.rooms(seat.roomsBuilt);
  return hasFinished(seat, view) ? words.states.ready : words.states.unready;
}

/** A seat, and how far it has come. */
function Player({ page, index }: { readonly page: Page; readonly index: number }): VNode {
  const seat = itemAt(page.view.seats, index);
  const isAtWork = isBuilding(page.view) && seat.status !== 'idle';
  return (
    <div class={`player ${seat.status === 'idle' ? '' : 'is-awaited'}`}>
      <Pawn seat={index} name={seat.name} />
      <p>
        <b>{seat.name}</b>
        <small>
          {noteOn(index, page)} {isAtWork && seat.timeLeft !== null && <BuilderClock page={page} seat={seat} />}
        </small>
        {isAtWork && !page.view.isBox && (
          <progress value={seat.roomsBuilt} max={seat.roomsBuilt + seat.tilesHeld} aria-hidden="true" />
        )}
      </p>
      {hasFinished(seat, page.view) && <Icon name="check" />}
    </div>
  );
}

export function Players({ page }: { readonly page: Page }): VNode {
  return (
    <div class="players">
      {page.view.seats.map(({ name }, index) => (
        <Player key={name} page={page} index={index} />
      ))}
    </div>
  );
}
