import './page.css';
import type { VNode } from 'preact';
import { itemAt } from '../../engine/lists.js';
import { Button, IconButton } from '../../platform/browser/controls.js';
import { cardDrawing } from '../art/cards.js';
import { Art, PoseArt, playerStyle } from '../art/page.js';
import { BetTv } from '../bet/page.js';
import { Name, type PhoneProps, type Route, type SceneProps, type SlotRoute } from '../play/controls.js';
import type { Action } from '../play/moves.js';
import type { Sheet } from '../play/view.js';
import { PLAY_WORDS } from '../play/words.js';
import { Piles } from '../poem/page.js';
import { type CardRow, entryAt, entryModel, type PoseRow, type Slot, slotsOn } from './model.js';
import { CardPicker, PlayerArt, PosePicker } from './pickers.js';
import { ENTRY_WORDS } from './words.js';

/** What a slot holds, or a question mark. */
function RowArt({ row }: { readonly row: PoseRow | CardRow }): VNode {
  if ('pose' in row && row.pose) return <PlayerArt pose={row.pose} player={row.player} />;
  return 'card' in row && row.card ? <Art drawing={cardDrawing(row.card)} /> : <span class="phone-blank">?</span>;
}

interface SheetProps extends PhoneProps {
  readonly sheet: Sheet;
}

interface SlotProps extends SheetProps {
  readonly route: SlotRoute;
}

/** One pose or card. From the first tap it stays put, whatever is entered elsewhere meanwhile. */
export function SlotPhone({ lang, view, sheet, route, act, go }: SlotProps): VNode {
  const { slot, backTo } = route;
  const { advice, poses, cards } = entryModel(view, lang, sheet);
  const rows: readonly (PoseRow | CardRow)[] = slot.kind === 'pose' ? poses : cards;
  const row = itemAt(rows, slot.index);
  const hold = (held: Slot): void => go({ to: 'slot', slot: held, backTo });
  const send = async (action: Action): Promise<void> => {
    if (await act(action)) go(backTo);
  };
  const key = `${slot.round} ${slot.index}`;
  const picking = { lang, route, go };
  const isCorrection = entryAt(sheet, slot) !== null;
  return (
    <div class="phone-entering">
      <div>
        {advice && !isCorrection && <p class="phone-advice">{advice}</p>}
        <nav class="phone-slots">
          {rows.map((other) => (
            <Button
              key={other.slot.index}
              variant="plain"
              aria-label={other.label}
              aria-current={other === row}
              onPress={() => hold(other.slot)}
            >
              <RowArt row={other} />
              <small>{'pose' in other ? other.name : other.slot.index + 1}</small>
            </Button>
          ))}
        </nav>
        <h2 class="phone-whose">
          {'pose' in row ? <Name player={row.player} name={row.name} /> : row.label}
          {isCorrection && (
            <>
              <small>{ENTRY_WORDS[lang].correcting}</small>
              <IconButton icon="close" label={PLAY_WORDS[lang].keys.cancel} onPress={() => go(backTo)} />
            </>
          )}
        </h2>
      </div>
      <div>
        {'pose' in row ? (
          <PosePicker
            key={key}
            {...picking}
            rows={poses}
            row={row}
            level={sheet.level}
            onPick={(pose) => send(row.enter(pose))}
          />
        ) : (
          <CardPicker key={key} {...picking} onPick={(card) => send(row.enter(card))} />
        )}
      </div>
    </div>
  );
}

/** All that was entered in one round, to be corrected. */
export function SheetPhone({ lang, view, go, sheet }: SheetProps): VNode {
  const words = ENTRY_WORDS[lang];
  const { poses, cards, earlier, later } = entryModel(view, lang, sheet);
  const backTo: Route = { to: 'sheet', round: sheet.round };
  const turnTo = (icon: 'back' | 'next', label: string, round: number | undefined): VNode => (
    <IconButton
      icon={icon}
      isRaised
      isRepeatable
      label={label}
      onPress={round !== undefined && (() => go({ to: 'sheet', round }))}
    />
  );
  return (
    <>
      <p class="phone-ask">{words.tapToCorrect}</p>
      <div class="phone-scroll">
        <div class="phone-gallery">
          {slotsOn(sheet, view).map((slot) => {
            const row = itemAt<PoseRow | CardRow>(slot.kind === 'pose' ? poses : cards, slot.index);
            return (
              <Button
                key={`${slot.kind} ${slot.index}`}
                aria-label={row.label}
                onPress={() => go({ to: 'slot', slot, backTo })}
              >
                <RowArt row={row} />
                <small>{row.label}</small>
              </Button>
            );
          })}
        </div>
      </div>
      <div class="phone-row">
        {turnTo('back', words.earlier, earlier)}
        <Button variant="primary" onPress={() => go(undefined)}>
          {words.done}
        </Button>
        {turnTo('next', words.later, later)}
      </div>
    </>
  );
}

/** The cards at the bang, and each pose as it is entered, so that its player can check it and let go. */
export function EntryTv({ view, lang }: SceneProps): VNode {
  const { step, prompt, poses, cards, hasCards } = entryModel(view, lang);
  if (step === 'deal') return <BetTv view={view} lang={lang} prompt={prompt} />;
  return (
    <>
      <h1 class="prompt">{prompt}</h1>
      {(hasCards || step === 'cards') && <Piles piles={cards} rows={1} lang={lang} />}
      <ul class="posers">
        {poses.map(({ player, name, pose }) => (
          <li key={player} class={pose ? 'posed' : ''} style={playerStyle(player)}>
            <b>{name}</b>
            {pose ? <PoseArt pose={pose} lang={lang} /> : <span class="awaited">?</span>}
          </li>
        ))}
      </ul>
    </>
  );
}
