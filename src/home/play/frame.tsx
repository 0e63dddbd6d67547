import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  type Button,
  ConfirmButton,
  Icon,
  IconButton,
  type IconName,
  Menu,
  Pawn,
  useNow,
} from '../../platform/browser/controls.js';
import type { PageProps } from '../../platform/browser/page.js';
import { readStored, writeStored } from '../../platform/browser/storage.js';
import type { Request } from '../../shared/lobby/protocol.js';
import { capitalised } from '../../shared/text/grammar.js';
import { Reference } from '../family/cards.js';
import type { Cue } from '../results/model.js';
import { absenceText, builderTime, type Extras, nameAt, type OfferedAction, seatProgress } from './model.js';
import type { Action, Move } from './rulebook/moves.js';
import { HOURGLASS_SECONDS, type Refusal } from './rulebook/state.js';
import type { OwnView, View } from './rulebook/view.js';
import { PLAY_WORDS } from './words.js';

export interface HomePages {
  readonly view: View;
  readonly move: Move;
  readonly refusal: Refusal;
  /** The cue is there from the end of the game on. */
  readonly extras: Extras & { readonly cue?: Cue };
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

/** The same object for as long as its contents stay, though every rival's move brings a new copy. */
export function useStable<Value>(value: Value): Value {
  return useMemo(() => value, [JSON.stringify(value)]);
}

/** State that outlasts its component and a reload, for what a player has begun but not yet sent. */
export function useStored<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const [value, setValue] = useState(() => readStored<Value>('sessionStorage', key));
  return [value, (next) => setValue(writeStored('sessionStorage', key, next ?? null) ?? undefined)];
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
      <h1>{capitalised(title ?? PLAY_WORDS[lang].phases[view.phase])}</h1>
      {children}
      <IconButton
        icon={view.family ? 'family' : 'help'}
        label={PLAY_WORDS[lang].whatScores}
        onPress={() => setShowsReference(true)}
      />
      <Menu {...page} />
      {showsReference && !isPaused && <Reference view={view} lang={lang} onClose={() => setShowsReference(false)} />}
    </header>
  );
}

interface FrameProps extends HeaderProps {
  /** The class that lays the scene out. */
  readonly name: string;
  /** These two stay in view while the rest scrolls. */
  readonly top?: ComponentChildren;
  readonly bottom?: ComponentChildren;
}

/** Less than this is only padding. */
const MORE_PIXELS = 12;

function pixelsBelow({ scrollHeight, scrollTop, clientHeight }: Element): number {
  return scrollHeight - scrollTop - clientHeight;
}

/** Nobody can scroll a TV, so its whole page is made smaller until everything fits. The stylesheet reads `--fit`. */
export function useFitToTv(isTv: boolean): void {
  useLayoutEffect(() => {
    if (!isTv) return undefined;
    const { style } = document.documentElement;
    const overflows = (): boolean =>
      [...document.querySelectorAll('.screen-body, dialog')].some((part) => part.scrollHeight > part.clientHeight + 1);
    const shrink = (): void => {
      for (let percent = 100; percent >= 40; percent -= 4) {
        style.setProperty('--fit', String(percent / 100));
        if (!overflows()) return;
      }
    };
    const changes = new MutationObserver(shrink);
    changes.observe(document.body, { childList: true, subtree: true });
    addEventListener('resize', shrink);
    shrink();
    return () => {
      changes.disconnect();
      removeEventListener('resize', shrink);
      style.removeProperty('--fit');
    };
  }, [isTv]);
}

export function PageFrame({ page, title, name, top, bottom, children }: FrameProps): VNode {
  const body = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const look = (): void => setHasMore(body.current !== null && pixelsBelow(body.current) > MORE_PIXELS);
  useLayoutEffect(look);
  return (
    <main class={`screen ${name} ${hasMore ? 'has-more' : ''}`}>
      <Header page={page} title={title} />
      {top && <div class="screen-top">{top}</div>}
      <div class="screen-body" ref={body} onScroll={look}>
        {children}
      </div>
      {bottom && <footer>{bottom}</footer>}
    </main>
  );
}

/** Vibrates the phone, where a browser can, whenever the game comes to need its player. */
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
    <p class={`status-line ${isYours ? 'is-yours' : ''}`} role="status">
      {children}
    </p>
  );
}

type ButtonProps = Parameters<typeof Button>[0];

interface ActionButtonProps extends Pick<ButtonProps, 'variant'> {
  readonly page: Page;
  readonly offer: OfferedAction;
  readonly icon?: IconName;
  readonly isDisabled?: boolean;
}

/** Makes a move that a scene offers. */
export function ActionButton({ page, offer, icon, isDisabled, variant = 'normal' }: ActionButtonProps): VNode {
  const label = capitalised(offer.label);
  return (
    <ConfirmButton
      variant={variant}
      label={label}
      warning={offer.warning}
      meaning={`${label} ${JSON.stringify(offer.action)}`}
      onPress={!page.isBusy && !isDisabled && (() => page.play(offer.action))}
    >
      {icon && <Icon name={icon} />}
      {label}
    </ConfirmButton>
  );
}

interface SeatProps {
  readonly page: Page;
  readonly seat: number;
}

function Countdown({ page: { view, now }, seat }: SeatProps): VNode {
  const time = builderTime(view, seat, useNow(now));
  return (
    <b class={`countdown ${time?.isShort ? 'is-short' : ''}`} role="timer">
      <Icon name="hourglass" />
      {time?.text}
    </b>
  );
}

/** Nothing for a builder who has no limit, so that no timer runs for them. */
export function BuilderClock({ page, seat }: SeatProps): VNode | null {
  return builderTime(page.view, seat, page.now()) ? <Countdown page={page} seat={seat} /> : null;
}

export function Hourglass({ deadline, now }: { readonly deadline: number; readonly now: () => number }): VNode {
  const left = Math.max(0, deadline - useNow(now));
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

function Player({ page, seat }: SeatProps): VNode {
  const { name, isAwaited, isFinished, count, state, share, hasClock } = seatProgress(page.view, seat, page.lang);
  return (
    <div class={`player ${isAwaited ? 'is-awaited' : ''}`}>
      <Pawn seat={seat} name={name} />
      <p>
        <b>{name}</b>
        <small>
          {absenceText(page.seats[seat], page.lang) ?? state ?? count}{' '}
          {hasClock && <BuilderClock page={page} seat={seat} />}
        </small>
        {share !== undefined && <progress value={share} aria-hidden="true" />}
      </p>
      {isFinished && <Icon name="check" />}
    </div>
  );
}

export function Players({ page }: { readonly page: Page }): VNode {
  return (
    <div class="players">
      {page.view.seats.map(({ name }, seat) => (
        <Player key={name} page={page} seat={seat} />
      ))}
    </div>
  );
}
