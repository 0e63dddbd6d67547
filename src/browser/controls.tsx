import type { ComponentChildren, VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LOBBY_WORDS } from '../common/words/lobby.js';
import { LANGUAGES } from '../engine/language.js';
import { ICONS, type IconName } from './icons.js';
import { initialOf } from './initial.js';
import { LanguageChoice } from './language.js';
import type { PageProps, PageTypes } from './page.js';
import { SHELL_WORDS } from './words.js';

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** Without it the button is disabled. */
  readonly onPress: (() => unknown) | false;
  readonly isRaised?: boolean;
}

export function IconButton({ icon, label, onPress, isRaised }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button square ${isRaised ? '' : 'quiet'}`}
      aria-label={label}
      disabled={!onPress}
      onClick={onPress || undefined}
    >
      <Icon name={icon} />
    </button>
  );
}

/** A player's counter: their seat's colour, and their initial so that colour is not needed. */
export function Pawn({ seat, name }: { readonly seat: number; readonly name: string }): VNode {
  return (
    <span class={`pawn seat-${seat % 8}`} aria-hidden="true">
      {initialOf(name)}
    </span>
  );
}

export function LanguageSwitch(): VNode {
  const [current, choose] = useContext(LanguageChoice);
  return (
    <div class="languages">
      {LANGUAGES.map((lang) => (
        <button key={lang} type="button" lang={lang} aria-pressed={lang === current} onClick={() => choose(lang)}>
          {SHELL_WORDS[lang].language}
        </button>
      ))}
    </div>
  );
}

interface DialogProps {
  readonly title: string;
  /** It takes the room that a TV has. */
  readonly isWide?: boolean;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** Open for as long as it is drawn. The browser keeps the focus inside it, and Escape or a tap beside it closes it. */
export function Dialog({ title, isWide, onClose, children }: DialogProps): VNode {
  const [lang] = useContext(LanguageChoice);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`card dialog ${isWide ? 'is-wide' : ''}`}
      aria-label={title}
      closedby="any"
      onClose={onClose}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label={SHELL_WORDS[lang].close} onPress={onClose} />
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}

type Pausing = Pick<PageProps<PageTypes>, 'lang' | 'isPaused'> & {
  readonly send: (request: { readonly type: 'pause'; readonly isPaused: boolean }) => unknown;
};

type MenuProps = Pick<Pausing, 'lang'> & Partial<Pausing> & { readonly children?: ComponentChildren };

/** A button for a page's header. It opens the language, the game's own entries and, given `send`, the pause. */
export function Menu({ lang, isPaused, send, children }: MenuProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const words = SHELL_WORDS[lang];
  const entry = (label: string, act: () => unknown): VNode => (
    <button
      type="button"
      class="button"
      onClick={() => {
        setOpen(false);
        act();
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      <IconButton icon="menu" label={words.menu} onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={words.menu} onClose={() => setOpen(false)}>
          {children}
          {send && entry(isPaused ? words.goOn : words.pause, () => send({ type: 'pause', isPaused: !isPaused }))}
          {document.fullscreenEnabled &&
            !document.fullscreenElement &&
            entry(words.fullScreen, () => document.documentElement.requestFullscreen())}
          <LanguageSwitch />
        </Dialog>
      )}
    </>
  );
}

/** Covers the whole page during a pause, so that nobody studies the game while the clock stands. */
export function PauseOverlay({ lang, isPaused, send }: Pausing): VNode | null {
  if (!isPaused) return null;
  return (
    <div class="veil" role="alert">
      <Icon name="pause" />
      <h1>{LOBBY_WORDS[lang].paused}</h1>
      <button type="button" class="button primary" onClick={() => send({ type: 'pause', isPaused: false })}>
        {SHELL_WORDS[lang].goOn}
      </button>
    </div>
  );
}
