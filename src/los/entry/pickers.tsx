import type { VNode } from 'preact';
import type { Language } from '../../engine/language.js';
import { Button, Icon } from '../../platform/browser/controls.js';
import { poseDrawing, subjectDrawing } from '../art/cards.js';
import { Art } from '../art/page.js';
import { playerInk } from '../art/palette.js';
import { facingDrawing } from '../art/people.js';
import type { SlotRoute } from '../play/controls.js';
import { PLAY_WORDS } from '../play/words.js';
import type { Card } from '../rules/card.js';
import type { Level, Pose } from '../rules/pose.js';
import type { PoseRow } from './model.js';
import { type CardAnswer, cardQuestion, firstHandQuestion, poseQuestion } from './pickers.model.js';
import { ENTRY_WORDS } from './words.js';

/** A player as the narrator sees them. */
export function PlayerArt({ pose, player }: { readonly pose: Pose; readonly player: number }): VNode {
  return <Art drawing={pose === 'bush' ? poseDrawing(pose) : facingDrawing(pose, playerInk(player))} />;
}

interface PickerProps<Value> {
  readonly lang: Language;
  readonly route: SlotRoute;
  readonly go: (route: SlotRoute) => void;
  readonly onPick: (value: Value) => void;
}

function BackButton({ lang, route: { before }, go }: PickerProps<never>): VNode | undefined {
  return (
    before && (
      <Button onPress={() => go(before)}>
        <Icon name="back" />
        {PLAY_WORDS[lang].back}
      </Button>
    )
  );
}

interface PosePickerProps extends PickerProps<Pose> {
  readonly rows: readonly PoseRow[];
  readonly row: PoseRow;
  readonly level: Level;
}

function FirstHand({ lang, rows, row, route, go, onPick }: PosePickerProps): VNode {
  const { ask, hands, shortcuts } = firstHandQuestion(rows, row, lang);
  return (
    <>
      <p class="phone-ask">{ask}</p>
      <div class="phone-tiles phone-columns">
        {hands.map(({ shape, label, caption }) => (
          <Button
            key={shape}
            class="phone-hand"
            aria-label={label}
            onPress={() => go({ ...route, hand: shape, before: route })}
          >
            <Art drawing={facingDrawing({ left: null, right: shape }, playerInk(row.player))} />
            <small>{caption}</small>
          </Button>
        ))}
      </div>
      <div class="phone-shortcuts">
        {shortcuts.map(({ player, pose, label, caption }) => (
          <Button key={player} aria-label={label} onPress={() => onPick(pose)}>
            <PlayerArt pose={pose} player={player} />
            <small>{caption}</small>
          </Button>
        ))}
      </div>
    </>
  );
}

/** Two taps: one hand, and then the whole pose among those that have it. */
export function PosePicker(props: PosePickerProps): VNode {
  const { lang, row, level, route, onPick } = props;
  if (route.hand === undefined) return <FirstHand {...props} />;
  const { ask, poses } = poseQuestion(route.hand, level, lang);
  return (
    <>
      <p class="phone-ask">{ask}</p>
      <div class={`phone-tiles ${poses.length > 4 ? 'phone-columns' : ''}`}>
        {poses.map(({ pose, label }) => (
          <Button
            key={label}
            class={pose.hasTongue ? 'phone-tongue' : ''}
            aria-label={label}
            onPress={() => onPick(pose)}
          >
            <PlayerArt pose={pose} player={row.player} />
          </Button>
        ))}
      </div>
      <div class="phone-row">
        <BackButton {...props} />
        <Button onPress={() => onPick('bush')}>{ENTRY_WORDS[lang].bush}</Button>
      </div>
    </>
  );
}

export function CardPicker(props: PickerProps<Card>): VNode {
  const { lang, route, go, onPick } = props;
  const { ask, picture, answers } = route.question ?? cardQuestion(lang);
  const choose = ({ leadsTo }: CardAnswer): void => {
    const next = leadsTo();
    if ('kind' in next) onPick(next);
    else go({ ...route, question: next, before: route });
  };
  const buttons = (isRare: boolean): VNode[] =>
    answers
      .filter((answer) => Boolean(answer.isRare) === isRare)
      .map((answer) => (
        <Button key={`${ask} ${answer.label}`} aria-label={answer.label} onPress={() => choose(answer)}>
          {answer.picture && <Art drawing={subjectDrawing(answer.picture)} />}
          {picture ? <big>{answer.label.replace('x', '×')}</big> : <small>{answer.label}</small>}
        </Button>
      ));
  return (
    <>
      <p class="phone-ask">
        {picture && <Art drawing={subjectDrawing(picture)} />}
        {ask}
      </p>
      <div class={`phone-tiles phone-thirds ${picture ? 'phone-values' : ''}`}>{buttons(false)}</div>
      {picture && <div class="phone-rare">{buttons(true)}</div>}
      <BackButton {...props} />
    </>
  );
}
