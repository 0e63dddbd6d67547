import type { VNode } from 'preact';
import { IconButton } from '../../../browser/controls.js';
import { itemAt } from '../../../engine/lists.js';
import { type Slot, sheetAt, slotsOn } from '../../referee/slots.js';
import type { Sheet } from '../../referee/view.js';
import { cardDrawing } from '../../views/vector/cards.js';
import { REMOTE_WORDS } from '../../words/remote.js';
import { Art } from '../art.js';
import type { PhoneProps } from './context.js';
import { Button, nameIn, PlayerArt } from './parts.js';

/** What a slot holds, or a question mark. */
export function EntryArt({ sheet, slot: { kind, index } }: { readonly sheet: Sheet; readonly slot: Slot }): VNode {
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
