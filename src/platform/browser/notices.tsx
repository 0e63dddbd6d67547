import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { LOBBY_WORDS } from '../../shared/lobby/words.js';
import { Button, Dialog, Icon, TableContext } from './controls.js';
import type { Link } from './link.js';
import type { Pages, PageTypes } from './page.js';
import { SHELL_WORDS } from './words.js';

// What every page has to be told, whatever its game is showing.

interface NoticeProps {
  readonly lang: Language;
  readonly link: Link;
}

/** Nothing can be done about it here, so a tap puts it away. */
function Dismissible({ kind, text }: Record<'kind' | 'text', string>): VNode | null {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <Button variant="plain" class={`link-notice ${kind}`} onPress={() => setDismissed(true)}>
      {text}
      <Icon name="close" />
    </Button>
  );
}

export function Notices({ lang, link }: NoticeProps): VNode {
  const { status, state, pending } = link.read();
  const { showSeats } = useContext(TableContext);
  const words = SHELL_WORDS[lang];
  const claimed = status === 'open' && state?.game ? state.lobby.seats.filter(({ claim }) => claim !== undefined) : [];
  const isShownElsewhere = status === 'open' || status === 'wrong-code' || status === 'unreachable';
  const unsent = pending.length > 0 ? ` ${words.unsent(pending.length)}` : '';
  return (
    <div class="notices" aria-live="assertive">
      {status === 'closed' ? (
        <Dismissible kind={status} text={LOBBY_WORDS[lang].errors.closed + unsent} />
      ) : (
        !isShownElsewhere && <p class={`link-notice ${status}`}>{words.status[status] + unsent}</p>
      )}
      {state?.game?.isUnsaved && <Dismissible kind="unsaved" text={words.unsaved} />}
      {claimed.map(({ name }) => (
        <Button key={name} variant="plain" class="link-notice claim" onPress={showSeats}>
          {words.wantsSeat(name)}
          <Icon name="next" />
        </Button>
      ))}
    </div>
  );
}

/** The moves that were made without a link and did not count, once all of them have been answered. */
export function RefusedMoves<Game extends PageTypes>(
  props: NoticeProps & { readonly pages: Pages<Game> },
): VNode | null {
  const { lang, link, pages } = props;
  const { state, pending, refused } = link.read();
  if (refused.length === 0 || pending.length > 0) return null;
  const words = SHELL_WORDS[lang];
  const moves = refused.flatMap((request) => (request.type === 'play' ? request.moves : []));
  const names = moves.flatMap((move) => (state?.game && pages.describeMove?.(move, state.game.view, lang)) ?? []);
  return (
    <Dialog title={words.refusedTitle} onClose={link.forgetRefused}>
      <p>{words.refused(refused.length)}</p>
      {names.length > 0 && (
        <ul>
          {[...new Set(names)].map((name) => (
            <li key={name}>{name}</li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
