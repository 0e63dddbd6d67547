import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog, Icon, IconButton, type IconName, Menu, Pawn } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { EDITOR_WORDS } from '../build/words.js';
import { PAGE_WORDS } from '../words/pages.js';
import { PLAY_WORDS } from '../words/play.js';
import { nameAt, type Page } from './page.js';
import { Reference } from './reference.js';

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
