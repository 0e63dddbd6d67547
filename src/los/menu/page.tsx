import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, EntryForm, LanguageSwitch } from '../../platform/browser/controls.js';
import { LIMITS } from '../../shared/lobby/protocol.js';
import { REMOTE_WORDS } from '../entry/words.js';
import { Button, Name, nameIn, type PhoneProps } from '../play/controls.js';
import { type Action, isOffered, type MenuChoice, menuChoicesOf } from '../play/moves.js';
import { sheetsOf } from '../play/view.js';
import { absenteesOf } from '../rules/table.js';
import { MENU_WORDS } from './words.js';

interface MenuProps extends PhoneProps {
  /** The last refusal, since the dialog covers the page that would show it. */
  readonly problem: VNode | null;
  readonly onClose: () => void;
}

type Question = 'join' | 'leave' | 'end';

export function TableMenu({ lang, view, act, go, problem, onClose }: MenuProps): VNode {
  const [words, remote] = [MENU_WORDS[lang], REMOTE_WORDS[lang]];
  const [question, setQuestion] = useState<Question>();
  const close = async (action: Action): Promise<boolean> => {
    const isMade = await act(action);
    if (isMade) onClose();
    return isMade;
  };
  const playerButtons = (listed: readonly number[], actionFor: (player: number) => Action): VNode[] =>
    listed.map((player) => (
      <Button key={player} onTap={() => close(actionFor(player))}>
        <Name view={view} player={player} />
      </Button>
    ));
  const choose = (choice: MenuChoice): unknown => {
    if (choice === 'join' || choice === 'leave' || choice === 'end') return setQuestion(choice);
    return close(choice === 'lesson' ? { move: choice, page: 0 } : { move: choice });
  };
  const out = absenteesOf(view.game);
  const latest = sheetsOf(view).at(-1);
  const correct = (round: number): void => {
    go({ to: 'sheet', round });
    onClose();
  };
  return (
    <Dialog title={question === 'leave' ? words.askLeave : words.title} onClose={onClose}>
      {problem}
      {question === 'join' && (
        <>
          <EntryForm
            label={words.askJoin}
            action={remote.join}
            longest={LIMITS.nameLength}
            capitals="words"
            onEnter={(name) => close({ move: 'join', name })}
          />
          <p class="faint">{words.joining}</p>
          {out.length > 0 && <p>{words.mayReturn}</p>}
          {playerButtons(out, (player) => ({ move: 'join', name: nameIn(view, player) }))}
        </>
      )}
      {question === 'leave' && playerButtons(view.game.present, (player) => ({ move: 'leave', player }))}
      {question === 'end' && (
        <>
          <p>{remote.endSure}</p>
          <Button look="primary" onTap={() => close({ move: 'end' })}>
            {words.choices.end}
          </Button>
        </>
      )}
      {question === undefined && (
        <>
          {latest && <Button onTap={() => correct(latest.round)}>{remote.correct}</Button>}
          {menuChoicesOf(view).map((choice) => (
            <Button key={choice} onTap={() => choose(choice)}>
              {words.choices[choice]}
            </Button>
          ))}
          {!isOffered('join', view) && view.phase !== 'over' && <p class="faint">{words.betweenRounds}</p>}
          <LanguageSwitch />
        </>
      )}
    </Dialog>
  );
}
