import type { ComponentChildren, VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import type { PageProps } from '../../platform/browser/page.js';
import { poseDrawing } from '../art/cards.js';
import { Art, playerStyle } from '../art/page.js';
import { playerInk } from '../art/palette.js';
import { facingDrawing } from '../art/people.js';
import type { Slot } from '../entry/slots.js';
import { MENU_WORDS } from '../menu/words.js';
import { faster, slower } from '../rules/narration.js';
import type { Pose } from '../rules/pose.js';
import type { Action, MatchRefusal } from './moves.js';
import type { MatchView } from './view.js';

export interface LosPages {
  readonly view: MatchView;
  /** As `moveJson` writes it. */
  readonly move: { readonly by: 'table'; readonly move: string };
  readonly refusal: MatchRefusal;
  readonly extras: undefined;
}

export type LosProps = PageProps<LosPages>;

/** What is in front of the game's own phase on this phone. */
export type Route =
  | { readonly to: 'slot'; readonly slot: Slot; readonly backTo?: Route | undefined }
  | { readonly to: 'sheet'; readonly round: number };

/** What every part of the remote is given. */
export interface PhoneProps {
  readonly lang: Language;
  readonly view: MatchView;
  /** Resolves to whether the moves were made. A refusal is shown by the remote itself. */
  readonly act: (...actions: readonly Action[]) => Promise<boolean>;
  readonly go: (detour: Route | undefined) => void;
}

interface ButtonProps {
  readonly onTap: () => unknown;
  readonly look?: string;
  readonly label?: string;
  readonly isOff?: boolean;
  readonly children?: ComponentChildren;
}

export function Button({ onTap, look = '', label, isOff = false, children }: ButtonProps): VNode {
  return (
    <button type="button" class={`button ${look}`} aria-label={label} disabled={isOff} onClick={() => onTap()}>
      {children}
    </button>
  );
}

export const nameIn = ({ game }: MatchView, player: number): string => itemAt(game.players, player);

/** A name in the colour of that player's figures. */
export function Name({ view, player }: { readonly view: MatchView; readonly player: number }): VNode {
  return (
    <span class="remote-name" style={playerStyle(player)}>
      {nameIn(view, player)}
    </span>
  );
}

/** A player as the narrator sees them. */
export function PlayerArt({ pose, player }: { readonly pose: Pose | null; readonly player: number }): VNode {
  const hands = pose ?? { left: null, right: null };
  return <Art drawing={hands === 'bush' ? poseDrawing(hands) : facingDrawing(hands, playerInk(player))} />;
}

export function Pace({ view: { pace }, lang, act }: PhoneProps): VNode {
  const words = MENU_WORDS[lang];
  const step = (label: string, next: number): VNode => (
    <Button isOff={next === pace} onTap={() => act({ move: 'pace', pace: next })}>
      {label}
    </Button>
  );
  return (
    <div class="remote-pace">
      <p>{words.pace(pace)}</p>
      {step(words.slower, slower(pace))}
      {step(words.faster, faster(pace))}
    </div>
  );
}
