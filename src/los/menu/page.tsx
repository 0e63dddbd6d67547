import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, EntryForm, LanguageSwitch } from '../../platform/browser/controls.js';
import { SeatsButton } from '../../platform/browser/seats.js';
import { OfferButton, PaceButtons, type PhoneProps, PlayerButtons } from '../play/controls.js';
import type { Action } from '../play/moves.js';
import { joinModel, leaveModel, menuModel } from './model.js';

interface MenuProps extends PhoneProps {
  /** The last refusal, since the dialog covers the page that would show it. */
  readonly problem: VNode | null;
  /** The host has gone, so only the language is left to choose. */
  readonly isClosed: boolean;
  readonly onClose: () => void;
}

function Join({ view, lang, act }: Omit<PhoneProps, 'go'>): VNode {
  const { question, confirm, longestName, note, returning, returningTitle, join } = joinModel(view, lang);
  return (
    <>
      <EntryForm
        label={question}
        action={confirm}
        longest={longestName}
        capitals="words"
        onEnter={(name) => act(join(name))}
      />
      <p class="faint">{note}</p>
      {returning.length > 0 && <p>{returningTitle}</p>}
      <PlayerButtons offers={returning} act={act} />
    </>
  );
}

export function MenuPhone({ lang, view, act, go, problem, isClosed, onClose }: MenuProps): VNode {
  const { title, items, note, pace, correct } = menuModel(view, lang);
  const leave = leaveModel(view, lang);
  const [form, open] = useState<'join' | 'leave'>();
  const actAndClose = async (action: Action): Promise<boolean> => {
    const isMade = await act(action);
    if (isMade) onClose();
    return isMade;
  };
  const showSheet = (round: number): void => {
    go({ to: 'sheet', round });
    onClose();
  };
  return (
    <Dialog title={form === 'leave' ? leave.question : title} onClose={onClose}>
      {problem}
      {form === 'join' && <Join view={view} lang={lang} act={actAndClose} />}
      {form === 'leave' && <PlayerButtons offers={leave.players} confirm={leave.confirm} act={actAndClose} />}
      {form === undefined && !isClosed && (
        <>
          {correct && <Button onPress={() => showSheet(correct.round)}>{correct.label}</Button>}
          {items.map((item) =>
            'opens' in item ? (
              <Button key={item.label} onPress={() => open(item.opens)}>
                {item.label}
              </Button>
            ) : (
              <OfferButton key={item.label} offer={item} act={actAndClose} />
            ),
          )}
          <SeatsButton />
          {note && <p class="faint">{note}</p>}
          {pace && <PaceButtons pace={pace} act={act} />}
        </>
      )}
      {form === undefined && <LanguageSwitch />}
    </Dialog>
  );
}
