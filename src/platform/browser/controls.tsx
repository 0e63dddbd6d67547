import { type ButtonHTMLAttributes, type ComponentChildren, createContext, type VNode } from 'preact';
import {
  type Dispatch,
  type StateUpdater,
  useContext,
  useEffect,
  useLayoutEffect,
  useReducer,
  useRef,
  useState,
} from 'preact/hooks';
import { LANGUAGES, type Language } from '../../engine/language.js';
import type { PageState } from '../../shared/lobby/protocol.js';
import { counterOf, LOBBY_WORDS } from '../../shared/lobby/words.js';
import type { PageProps, PageTypes } from './page.js';
import { takesTap } from './taps.js';
import { SHELL_WORDS } from './words.js';

/** Strokes in a square of 24. */
const ICONS = {
  back: 'M15 5l-7 7 7 7',
  bot: 'M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2M2 13v3M22 13v3',
  check: 'M5 12.5l4.5 4.5L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  crown: 'M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z',
  door: 'M3 21h18M6 21V3h12v18M14 11v2',
  entrance: 'M3 12h11M10 7.5l4.5 4.5-4.5 4.5M15 4h5v16h-5',
  family:
    'M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6.5 0 0113 0M16 4.5a3.5 3.5 0 010 6.5M18 14.5a6.5 6.5 0 013.5 5.5',
  help: 'M8.5 8.5a3.5 3.5 0 115.5 2.9c-1.2.8-2 1.5-2 3.1M12 19v.01',
  hourglass: 'M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9',
  menu: 'M4 6h16M4 12h16M4 18h16',
  minus: 'M5 12h14',
  next: 'M9 5l7 7-7 7',
  pause: 'M9 5v14M15 5v14',
  play: 'M8 5l11 7-11 7z',
  plus: 'M12 5v14M5 12h14',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3',
  rooms: 'M3 4h18v16H3zM11 4v9M3 13h12M15 13v7',
  turn: 'M20 4v5h-5M19.5 9A8 8 0 1020 13',
  undo: 'M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3',
  up: 'M6 14l6-6 6 6',
  warning: 'M12 3L2 20h20zM12 10v4M12 17v.01',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** The click handler of anything that can be tapped. `Button` uses it, as must a shape that cannot be a button. */
export function tap(onPress: () => unknown): (event: MouseEvent) => void {
  return (event) => void (takesTap(event) && onPress());
}

const BUTTON_CLASSES = { normal: 'button', primary: 'button primary', quiet: 'button quiet', plain: '' };

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'type' | 'disabled' | 'onClick' | 'class'> & {
  /** Without it the button is disabled. */
  readonly onPress: (() => unknown) | false | undefined;
  /** A `plain` one is styled only by its own class. */
  readonly variant?: keyof typeof BUTTON_CLASSES;
  readonly class?: string;
  /** What a tap would do, where the label does not tell. The button takes no tap just after this has changed. */
  readonly meaning?: string | undefined;
  /** Quick taps on it are deliberate, and each one counts. */
  readonly isRepeatable?: boolean | undefined;
};

/** Every button on every page. */
export function Button(props: ButtonProps): VNode {
  const { onPress, variant = 'normal', class: ownClass = '', meaning, isRepeatable, ...attributes } = props;
  return (
    <button
      data-meaning={meaning}
      data-repeatable={isRepeatable || undefined}
      {...attributes}
      type="button"
      class={`${BUTTON_CLASSES[variant]} ${ownClass}`.trim() || undefined}
      disabled={!onPress}
      onClick={onPress ? tap(onPress) : undefined}
    />
  );
}

interface IconButtonProps extends Pick<ButtonProps, 'onPress' | 'meaning' | 'isRepeatable'> {
  readonly icon: IconName;
  readonly label: string;
  readonly isRaised?: boolean;
}

export function IconButton({ icon, label, isRaised, ...button }: IconButtonProps): VNode {
  return (
    <Button variant={isRaised ? 'normal' : 'quiet'} class="square" aria-label={label} {...button}>
      <Icon name={icon} />
    </Button>
  );
}

/** The table as the host last described it, for what the shell adds to any game's page. */
export const TableContext = createContext<{ readonly state?: PageState | undefined; readonly showSeats?: () => void }>(
  {},
);

/** A player's counter: their seat's colour, and their initial so that colour is not needed. */
export function Pawn({ seat, name }: { readonly seat: number; readonly name: string }): VNode {
  const names = useContext(TableContext).state?.lobby.seats.map((other) => other.name);
  return (
    <span class={`pawn seat-${seat % 8}`} aria-hidden="true">
      {counterOf(name, names)}
    </span>
  );
}

export const LanguageChoice = createContext<readonly [Language, (lang: Language) => void]>(['en', () => undefined]);

export function LanguageSwitch(): VNode {
  const [current, choose] = useContext(LanguageChoice);
  return (
    <div class="languages">
      {LANGUAGES.map((lang) => (
        <Button key={lang} variant="plain" lang={lang} aria-pressed={lang === current} onPress={() => choose(lang)}>
          {SHELL_WORDS[lang].language}
        </Button>
      ))}
    </div>
  );
}

interface DialogProps {
  readonly title: string;
  /** Uses the width of a TV. */
  readonly isWide?: boolean;
  /** It shows nothing of the game, so a pause does not hide it. */
  readonly staysInPause?: boolean | undefined;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** Open for as long as it is drawn. The browser keeps the focus inside it, and Escape or a tap beside it closes it. */
export function Dialog({ title, isWide, staysInPause, onClose, children }: DialogProps): VNode {
  const [lang] = useContext(LanguageChoice);
  const dialog = useRef<HTMLDialogElement>(null);
  const isHidden = useContext(TableContext).state?.game?.isPaused === true && !staysInPause;
  useLayoutEffect(() => {
    const element = isHidden ? undefined : dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => element?.close();
  }, [isHidden]);
  const closeIfBeside = (event: MouseEvent & { readonly currentTarget: Element }): void => {
    const { target, currentTarget, clientX: x, clientY: y } = event;
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    if (target === currentTarget && (x < left || x > right || y < top || y > bottom)) tap(onClose)(event);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it
    <dialog
      ref={dialog}
      class={`card dialog ${isWide ? 'is-wide' : ''}`}
      aria-label={title}
      onClick={closeIfBeside}
      onClose={({ currentTarget }) => isHidden || currentTarget.open || onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label={SHELL_WORDS[lang].close} onPress={onClose} />
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}

interface ConfirmProps extends Pick<DialogProps, 'staysInPause' | 'onClose'> {
  /** Both the title and the button that agrees. */
  readonly label: string;
  /** What would be lost. */
  readonly warning: string;
  readonly onConfirm: () => unknown;
}

/** The question before a step that loses something. */
export function Confirm({ label, warning, staysInPause, onConfirm, onClose }: ConfirmProps): VNode {
  const [lang] = useContext(LanguageChoice);
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={label} staysInPause={staysInPause} onClose={onClose}>
      <p>{warning}</p>
      <div class="answers">
        <Button onPress={onClose}>{SHELL_WORDS[lang].cancel}</Button>
        <Button variant="primary" onPress={confirm}>
          {label}
        </Button>
      </div>
    </Dialog>
  );
}

type ConfirmButtonProps = ButtonProps &
  Pick<ConfirmProps, 'label' | 'staysInPause'> & { readonly warning: string | undefined };

/** A button that asks first, whenever it has a warning. It shows its label unless it has children. */
export function ConfirmButton({
  label,
  warning,
  staysInPause,
  onPress,
  children,
  ...button
}: ConfirmButtonProps): VNode {
  const [isAsking, setAsking] = useState(false);
  // A question that has lapsed must not come back by itself.
  if (isAsking && !(onPress && warning)) setAsking(false);
  return (
    <>
      <Button {...button} onPress={onPress && warning ? () => setAsking(true) : onPress}>
        {children ?? label}
      </Button>
      {isAsking && onPress && warning && (
        <Confirm
          staysInPause={staysInPause}
          label={label}
          warning={warning}
          onConfirm={onPress}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

type Pausing = Pick<PageProps<PageTypes>, 'lang' | 'isPaused'> & {
  readonly send: (request: { readonly type: 'pause'; readonly isPaused: boolean }) => unknown;
};

type MenuProps = Pick<Pausing, 'lang'> & Partial<Pausing> & { readonly children?: ComponentChildren };

/** A button for a page's header. It opens the language, the game's own entries and, given `send`, the pause. */
export function Menu({ lang, isPaused, send, children }: MenuProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const { showSeats } = useContext(TableContext);
  const words = SHELL_WORDS[lang];
  const entry = (label: string, act: () => unknown): VNode => (
    <Button
      onPress={() => {
        setOpen(false);
        act();
      }}
    >
      {label}
    </Button>
  );
  return (
    <>
      <IconButton icon="menu" label={words.menu} onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={words.menu} onClose={() => setOpen(false)}>
          {children}
          {send && entry(isPaused ? words.goOn : words.pause, () => send({ type: 'pause', isPaused: !isPaused }))}
          {showSeats && entry(words.seats, showSeats)}
          {document.fullscreenEnabled &&
            !document.fullscreenElement &&
            entry(words.fullScreen, () => document.documentElement.requestFullscreen())}
          <LanguageSwitch />
        </Dialog>
      )}
    </>
  );
}

/** Covers the whole page during a pause, so that nobody studies the game while the clock is stopped. */
export function PauseOverlay({ lang, isPaused, send }: Pausing): VNode | null {
  const { showSeats } = useContext(TableContext);
  if (!isPaused) return null;
  return (
    <div class="pause-overlay" role="alert">
      <Icon name="pause" />
      <h1>{LOBBY_WORDS[lang].paused}</h1>
      <Button variant="primary" onPress={() => send({ type: 'pause', isPaused: false })}>
        {SHELL_WORDS[lang].goOn}
      </Button>
      <Button onPress={showSeats}>{SHELL_WORDS[lang].seats}</Button>
    </div>
  );
}

interface EntryFormProps {
  readonly label: string;
  readonly action: string;
  readonly longest: number;
  readonly capitals: 'words' | 'characters';
  /** For a page that has to know what is typed. */
  readonly typed?: readonly [string, Dispatch<StateUpdater<string>>] | undefined;
  /** Resolves to whether the text was taken, which empties the field. */
  readonly onEnter: (text: string) => Promise<boolean>;
}

/** One line of text and its button. */
export function EntryForm({ label, action, longest, capitals, typed, onEnter }: EntryFormProps): VNode {
  const own = useState('');
  const [text, setText] = typed ?? own;
  const isEmpty = text.trim() === '';
  const enter = async (): Promise<void> => {
    if (await onEnter(text)) setText((current) => (current === text ? '' : current));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!isEmpty) void enter();
  };
  return (
    <form class="entry-form" onSubmit={submit}>
      <label>
        {label}
        <input
          value={text}
          maxLength={longest}
          autocapitalize={capitals}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Button variant="primary" onPress={!isEmpty && enter}>
        {action}
      </Button>
    </form>
  );
}

/** The game's clock. The component is drawn again whenever the clock passes a multiple of `stepMs`. */
export function useNow(now: () => number, stepMs = 250): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const time = now();
  useEffect(() => {
    const timer = setTimeout(redraw, stepMs - (now() % stepMs));
    return () => clearTimeout(timer);
  });
  return time;
}

/** Whether the game's clock has reached a deadline. The page keeps it by itself, so it holds without the host too. */
export function useHasPassed(now: () => number, deadline: number | null): boolean {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const left = deadline === null ? Number.POSITIVE_INFINITY : deadline - now();
  useEffect(() => {
    // A clock that stands still in a pause is looked at again only now and then.
    const timer = left > 0 && deadline !== null ? setTimeout(redraw, Math.max(50, deadline - now())) : undefined;
    return () => clearTimeout(timer);
  });
  return left <= 0;
}
