import type { VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { ConfirmButton, Icon, type IconName } from '../../platform/browser/controls.js';
import type { PageProps } from '../../platform/browser/page.js';
import { playerStyle } from '../art/page.js';
import type { Slot } from '../entry/model.js';
import type { CardQuestion } from '../entry/pickers.model.js';
import { PODIUM_WORDS } from '../podium/words.js';
import type { PaceModel } from '../poem/model.js';
import type { Shape } from '../rules/pose.js';
import type { MoveOutline, NamedPlayer, Offer, PlayerOffer } from './model.js';
import type { Action, MatchRefusal } from './moves.js';
import type { MatchView } from './view.js';

// What the scenes' pages are given, and the controls that they share.

export interface LosPages {
  readonly view: MatchView;
  /** As `moveJson` writes it. */
  readonly move: MoveOutline & { readonly by: 'table' };
  readonly refusal: MatchRefusal;
  readonly extras: undefined;
}

export type LosProps = PageProps<LosPages>;

export interface SceneProps {
  readonly view: MatchView;
  readonly lang: Language;
}

/** A pose or a card as far as it has been picked. */
export interface SlotRoute {
  readonly to: 'slot';
  readonly slot: Slot;
  /** Where a correction returns to. */
  readonly backTo?: Route | undefined;
  /** A pose's first answer. */
  readonly hand?: Shape;
  /** Where a card's answers have led. */
  readonly question?: CardQuestion;
  /** The same without its last answer. */
  readonly before?: SlotRoute;
}

/** What is in front of the game's own phase on this phone. */
export type Route = SlotRoute | { readonly to: 'sheet'; readonly round: number };

export interface PhoneProps extends SceneProps {
  /** Resolves to whether the move was made. The phone's frame shows a refusal. */
  readonly act: (action: Action) => Promise<boolean>;
  readonly go: (route: Route | undefined) => void;
}

/** A name in the colour of that player's figures. */
export function Name({ player, name }: NamedPlayer): VNode {
  return (
    <span class="phone-name" style={playerStyle(player)}>
      {name}
    </span>
  );
}

interface ActingProps extends Pick<PhoneProps, 'act'> {
  readonly class?: string;
}

interface OfferProps extends ActingProps {
  /** Without an action the button is disabled. */
  readonly offer: Omit<Offer, 'action'> & { readonly action: Action | undefined };
  readonly variant?: 'normal' | 'primary';
  readonly icon?: IconName;
  readonly isRepeatable?: boolean;
}

export function OfferButton({ offer: { label, action, warning }, act, icon, ...style }: OfferProps): VNode {
  return (
    <ConfirmButton {...style} label={label} warning={warning} onPress={action && (() => act(action))}>
      {icon && <Icon name={icon} />}
      {label}
    </ConfirmButton>
  );
}

interface PlayersProps extends ActingProps {
  readonly offers: readonly PlayerOffer[];
  /** The button that agrees to an offer's warning. */
  readonly confirm?: string;
}

export function PlayerButtons({ offers, confirm, act, ...style }: PlayersProps): VNode {
  return (
    <>
      {offers.map(({ player, name, action, warning }) => (
        <ConfirmButton key={player} {...style} label={confirm ?? name} warning={warning} onPress={() => act(action)}>
          <Name player={player} name={name} />
        </ConfirmButton>
      ))}
    </>
  );
}

interface RematchProps extends Pick<SceneProps, 'lang'>, Pick<ActingProps, 'class'> {
  readonly onPress: () => unknown;
}

export function RematchButton({ lang, ...button }: RematchProps): VNode {
  const { rematch, askRematch } = PODIUM_WORDS[lang];
  return <ConfirmButton {...button} variant="primary" label={rematch} warning={askRematch} />;
}

export function PaceButtons({ pace, act }: Pick<PhoneProps, 'act'> & { readonly pace: PaceModel }): VNode {
  return (
    <div class="phone-pace">
      <p>{pace.text}</p>
      <OfferButton offer={pace.slower} isRepeatable act={act} />
      <OfferButton offer={pace.faster} isRepeatable act={act} />
    </div>
  );
}
