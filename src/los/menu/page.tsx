import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog, EntryForm, LanguageSwitch } from '../../platform/browser/controls.js';
import { OfferButton, PaceButtons, type PhoneProps, PlayerButtons } from '../play/controls.js';
import type { Action } from '../play/moves.js';
import { joinModel, leaveModel, type MenuItem, menuModel } from './model.js';

interface MenuProps extends PhoneProps {
  /** The last refusal, since the dialog covers the page that would show it. */
  readonly problem: VNode | null;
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

export function MenuPhone({ lang, view, act, go, problem, onClose }: MenuProps): VNode {
  const { title, items, note, pace, correct } = menuModel(view, lang);
  const leave = leaveModel(view, lang);
  const [opened, open] = useState<MenuItem>();
  const form = opened && 'opens' in opened ? opened.opens : undefined;
  const actAndClose = async (action: Action): Promise<boolean> => {
    const isMade = await act(action);
    if (isMade) onClose();
    return isMade;
  };
  const choose = (item: MenuItem): unknown => ('opens' in item || item.warning ? open(item) : actAndClose(item.action));
  const showSheet = (round: number): void => {
    go({ to: 'sheet', round });
    onClose();
  };
  return (
    <Dialog title={form === 'leave' ? leave.question : title} onClose={onClose}>
      {problem}
      {form === 'join' && <Join view={view} lang={lang} act={actAndClose} />}
      {form === 'leave' && <PlayerButtons offers={leave.players} act={actAndClose} />}
      {opened && 'action' in opened && (
        <>
          <p>{opened.warning}</p>
          <OfferButton offer={opened} variant="primary" act={actAndClose} />
        </>
      )}
      {opened === undefined && (
        <>
          {correct && <Button onPress={() => showSheet(correct.round)}>{correct.label}</Button>}
          {items.map((item) => (
            <Button key={item.label} onPress={() => choose(item)}>
              {item.label}
            </Button>
          ))}
          {note && <p class="faint">{note}</p>}
          {pace && <PaceButtons pace={pace} act={act} />}
          <LanguageSwitch />
        </>
      )}
    </Dialog>
  );
}
