import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Button, Dialog, LanguageChoice, TableContext } from './controls.js';
import { Invitation } from './lobby.js';
import { SHELL_WORDS } from './words.js';

/** For a game's own menu: opens the code to join. */
export function SeatsButton(): VNode {
  const [lang] = useContext(LanguageChoice);
  const lobby = useContext(TableContext)?.state.lobby;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>{SHELL_WORDS[lang].seats}</Button>
      {isOpen && lobby && (
        <Dialog title={SHELL_WORDS[lang].seats} onClose={() => setOpen(false)}>
          <Invitation lang={lang} lobby={lobby} />
        </Dialog>
      )}
    </>
  );
}
