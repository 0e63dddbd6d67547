import type { VNode } from 'preact';
import { itemAt } from '../../engine/lists.js';
import { IconButton } from '../../platform/browser/controls.js';
import { cardDrawing } from '../art/cards.js';
import { Art } from '../art/page.js';
import { Button, Name, nameIn, type PhoneProps, PlayerArt, type Route } from '../play/controls.js';
import { type Action, isOffered } from '../play/moves.js';
import type { Sheet } from '../play/view.js';
import { PLAY_WORDS } from '../play/words.js';
import { CardPicker } from './card-picker.js';
import { PosePicker } from './pose-picker.js';
import { entryAt, isSameSlot, poseAction, type Slot, sheetAt, slotsOn } from './slots.js';
import { REMOTE_WORDS } from './words.js';

/** What a slot holds, or a question mark. */
function EntryArt({ sheet, slot: { kind, index } }: { readonly sheet: Sheet; readonly slot: Slot }): VNode {
  const [pose, card] = [sheet.poses[index], sheet.cards[index]];
  if (kind === 'pose' && pose) return <PlayerArt pose={pose} player={itemAt(sheet.order, index)} />;
  return kind === 'card' && card ? <Art drawing={cardDrawing(card)} /> : <span class="remote-blank">?</span>;
}

/** All that was entered in one round, to be corrected. */
export function Correcting({ lang, view, go, sheet }: PhoneProps & { readonly sheet: Sheet }): VNode {
  const words = REMOTE_WORDS[lang];
  const { round } = sheet;
  const turnTo = (icon: 'back' | 'next', label: string, other: number): VNode => (
    <IconButton
      icon={icon}
      isRaised
      label={label}
      onPress={Boolean(sheetAt(view, other)) && (() => go({ to: 'sheet', round: other }))}
    />
  );
  return (
    <>
      <p class="remote-ask">{words.tapToCorrect}</p>
      <div class="remote-scroll">
        <div class="remote-gallery">
          {slotsOn(sheet, view).map((slot) => {
            const label =
              slot.kind === 'pose' ? nameIn(view, itemAt(sheet.order, slot.index)) : words.pile(slot.index + 1);
            return (
              <Button
                key={`${slot.kind} ${slot.index}`}
                label={label}
                onTap={() => go({ to: 'slot', slot, backTo: { to: 'sheet', round } })}
              >
                <EntryArt sheet={sheet} slot={slot} />
                <small>{label}</small>
              </Button>
            );
          })}
        </div>
      </div>
      <div class="remote-row">
        {turnTo('back', words.earlier, round - 1)}
        <Button look="primary" onTap={() => go(undefined)}>
          {words.done}
        </Button>
        {turnTo('next', words.later, round + 1)}
      </div>
    </>
  );
}

interface EnteringProps extends PhoneProps {
  readonly sheet: Sheet;
  readonly slot: Slot;
  readonly backTo: Route | undefined;
}

/** One pose or card. From the first tap it stays put, whatever is entered elsewhere meanwhile. */
export function Entering(props: EnteringProps): VNode {
  const { lang, view, sheet, slot, backTo, act, go } = props;
  const words = REMOTE_WORDS[lang];
  const { round, kind, index } = slot;
  const isOpen = round === view.round && (view.phase === 'pose' || view.phase === 'card');
  const hold = (held: Slot): void => go({ to: 'slot', slot: held, backTo });
  const send = async (action: Action): Promise<void> => {
    if (await act(action)) go(backTo);
  };
  const key = `${round} ${index}`;
  const picking = { lang, onBegin: () => hold(slot) };
  const siblings = slotsOn(sheet, view).filter((other) => other.kind === kind);
  const labelOf = (other: Slot): string =>
    kind === 'pose' ? nameIn(view, itemAt(sheet.order, other.index)) : words.pile(other.index + 1);
  return (
    <div class="remote-entering">
      <div>
        {view.isBox && isOpen && isOffered('lesson', view) && <p class="remote-advice">{words.dealYourOwn}</p>}
        {isOpen && kind === 'card' && view.cards.every((card) => card === null) && (
          <p class="remote-advice">{PLAY_WORDS[lang].letGo}</p>
        )}
        <nav class="remote-slots">
          {siblings.map((other) => (
            <button
              key={other.index}
              type="button"
              aria-label={labelOf(other)}
              aria-current={isSameSlot(other, slot)}
              onClick={() => hold(other)}
            >
              <EntryArt sheet={sheet} slot={other} />
              <small>{kind === 'pose' ? labelOf(other) : other.index + 1}</small>
            </button>
          ))}
        </nav>
        <h2 class="remote-whose">
          {kind === 'pose' ? <Name view={view} player={itemAt(sheet.order, index)} /> : labelOf(slot)}
          {entryAt(sheet, slot) !== null && (
            <>
              <small>{PLAY_WORDS[lang].correcting}</small>
              <IconButton icon="close" label={PLAY_WORDS[lang].keys.cancel} onPress={() => go(backTo)} />
            </>
          )}
        </h2>
      </div>
      <div>
        {kind === 'pose' ? (
          <PosePicker
            key={key}
            {...picking}
            view={view}
            sheet={sheet}
            turn={index}
            onPick={(pose) => send(poseAction(sheet, index, pose))}
          />
        ) : (
          <CardPicker key={key} {...picking} onPick={(card) => send({ move: 'card', round, pile: index, card })} />
        )}
      </div>
    </div>
  );
}
