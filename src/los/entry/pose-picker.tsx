import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { Icon } from '../../platform/browser/controls.js';
import { Art } from '../art/page.js';
import { playerInk } from '../art/palette.js';
import { facingDrawing } from '../art/people.js';
import { poseCode } from '../formats/codes.js';
import { Button, nameIn, PlayerArt } from '../play/controls.js';
import type { MatchView, Sheet } from '../play/view.js';
import { ANTLERS, type AnimalPose, EARS, isAntler, type Pose, type Shape } from '../rules/pose.js';
import { SHAPE_WORDS } from '../rules/words.js';
import { REMOTE_WORDS } from './words.js';

// The narrator faces the player, so the hand on the narrator's left is the player's right.

interface PickerProps {
  readonly lang: Language;
  readonly view: MatchView;
  readonly sheet: Sheet;
  readonly turn: number;
  readonly onBegin: () => void;
  readonly onPick: (pose: Pose) => void;
}

/** Each pose that somebody else has, under the first of them. */
function othersOf({ order, poses }: Sheet, turn: number): { readonly player: number; readonly pose: AnimalPose }[] {
  const others = poses.flatMap((pose, index) =>
    pose && pose !== 'bush' && index !== turn ? { player: itemAt(order, index), pose } : [],
  );
  return others.filter(
    ({ pose }, index) => others.findIndex((other) => poseCode(other.pose) === poseCode(pose)) === index,
  );
}

function FirstHand({
  lang,
  view,
  sheet,
  turn,
  onPick,
  onHand,
}: PickerProps & { readonly onHand: (shape: Shape) => void }): VNode {
  const [words, { hand, caption }] = [REMOTE_WORDS[lang], SHAPE_WORDS[lang]];
  const player = itemAt(sheet.order, turn);
  return (
    <>
      <p class="remote-ask">{words.askFirstHand}</p>
      <div class="remote-tiles remote-columns">
        {[...ANTLERS, ...EARS].map((right) => (
          <Button key={right} look="remote-hand" label={hand[right]} onTap={() => onHand(right)}>
            <Art drawing={facingDrawing({ left: null, right }, playerInk(player))} />
            <small>{caption[right]}</small>
          </Button>
        ))}
      </div>
      <div class="remote-shortcuts">
        <Button label={words.bush} onTap={() => onPick('bush')}>
          <PlayerArt pose="bush" player={player} />
          <small>{words.bush}</small>
        </Button>
        {othersOf(sheet, turn).map((other) => (
          <Button key={other.player} label={words.sameAs(nameIn(view, other.player))} onTap={() => onPick(other.pose)}>
            <PlayerArt {...other} />
            <small>= {nameIn(view, other.player)}</small>
          </Button>
        ))}
      </div>
    </>
  );
}

/** Two taps: one hand, and then the whole pose among those that have it. */
export function PosePicker(props: PickerProps): VNode {
  const { lang, sheet, turn, onBegin, onPick } = props;
  const [right, setRight] = useState<Shape>();
  const begin = (shape: Shape): void => {
    setRight(shape);
    onBegin();
  };
  if (right === undefined) return <FirstHand {...props} onHand={begin} />;
  const [words, { hand }] = [REMOTE_WORDS[lang], SHAPE_WORDS[lang]];
  const tongues = sheet.level === 'full' ? [false, true] : [false];
  const poses = tongues.flatMap((hasTongue) =>
    (isAntler(right) ? ANTLERS : EARS).map((left) => ({ left, right, hasTongue })),
  );
  return (
    <>
      <p class="remote-ask">
        {words.askPose} {tongues.length > 1 && words.mindTongue}
      </p>
      <div class={`remote-tiles ${poses.length > 4 ? 'remote-columns' : ''}`}>
        {poses.map((pose) => (
          <Button
            key={poseCode(pose)}
            look={pose.hasTongue ? 'remote-tongue' : ''}
            label={[hand[right], hand[pose.left], ...(pose.hasTongue ? [words.withTongue] : [])].join(', ')}
            onTap={() => onPick(pose)}
          >
            <PlayerArt pose={pose} player={itemAt(sheet.order, turn)} />
          </Button>
        ))}
      </div>
      <div class="remote-row">
        <Button onTap={() => setRight(undefined)}>
          <Icon name="back" />
          {words.back}
        </Button>
        <Button onTap={() => onPick('bush')}>{words.bush}</Button>
      </div>
    </>
  );
}
