import type { VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { Button, Icon, type IconName } from '../../platform/browser/controls.js';
import type { PageProps } from '../../platform/browser/page.js';
import { playerStyle } from '../art/page.js';
import type { Slot } from '../entry/model.js';
import type { PaceModel } from '../poem/model.js';
import type { NamedPlayer, PlayerOffer } from './model.js';
import type { Action, MatchRefusal } from './moves.js';
import type { MatchView } from './view.js';

// What the scenes' pages are given, and the controls that they share.

export interface LosPages {
  readonly view: MatchView;
  /** As `moveJson` writes it. */
  readonly move: { readonly by: 'table'; readonly move: string };
  readonly refusal: MatchRefusal;
  readonly extras: undefined;
}

export type LosProps = PageProps<LosPages>;

export interface SceneProps {
  readonly view: MatchView;
  readonly lang: Language;
}

/** What is in front of the game's own phase on this phone. */
export type Route =
  | { readonly to: 'slot'; readonly slot: Slot; readonly backTo?: Route | undefined }
  | { readonly to: 'sheet'; readonly round: number };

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
  readonly offer: { readonly label: string; readonly action: Action | undefined };
  readonly variant?: 'normal' | 'primary';
  readonly icon?: IconName;
}

export function OfferButton({ offer: { label, action }, act, icon, ...style }: OfferProps): VNode {
  return (
    <Button {...style} onPress={action && (() => act(action))}>
      {icon && <Icon name={icon} />}
      {label}
    </Button>
  );
}

export function PlayerButtons({
  offers,
  act,
  ...style
}: ActingProps & { readonly offers: readonly PlayerOffer[] }): VNode {
  return (
    <>
      {offers.map(({ player, name, action }) => (
        <Button key={player} {...style} onPress={() => act(action)}>
          <Name player={player} name={name} />
        </Button>
      ))}
    </>
  );
}

export function PaceButtons({ pace, act }: Pick<PhoneProps, 'act'> & { readonly pace: PaceModel }): VNode {
  return (
    <div class="phone-pace">
      <p>{pace.text}</p>
      <OfferButton offer={pace.slower} act={act} />
      <OfferButton offer={pace.faster} act={act} />
    </div>
  );
}
