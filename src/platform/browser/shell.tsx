import './base.css';
import './lobby.css';
import { type ComponentChildren, options, render, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LANGUAGES, type Language } from '../../engine/language.js';
import { CODE_LENGTH, isLobbyRequest, type PageState, type Request, TABLE_PAGE } from '../../shared/lobby/protocol.js';
import { EntryForm, LanguageChoice, LanguageSwitch, TableContext } from './controls.js';
import { type Link, openLink } from './link.js';
import { Lobby } from './lobby.js';
import { Notices, RefusedMoves } from './notices.js';
import type { PageProps, Pages, PageTypes } from './page.js';
import { JoinTag, missingNames, SeatsDialog } from './seats.js';
import { readStored, writeStored } from './storage.js';
import { drawWatched, guardTaps } from './taps.js';
import { SHELL_WORDS } from './words.js';

/** Filled in by the build, from the game's definition. */
declare const GAME_TITLE: string;

interface ShellProps<Game extends PageTypes> {
  readonly pages: Pages<Game>;
  readonly lang: Language;
  readonly isTable: boolean;
  /** None until the address has a code. */
  readonly link: Link | undefined;
}

function StartPage<Game extends PageTypes>(props: ShellProps<Game> & { readonly children: ComponentChildren }): VNode {
  const { Emblem } = props.pages;
  return (
    <main class="lobby start-page">
      <header>
        {Emblem && (
          <div class="emblem">
            <Emblem />
          </div>
        )}
        <h1>{GAME_TITLE}</h1>
      </header>
      {props.children}
      <LanguageSwitch />
    </main>
  );
}

function CodeEntry<Game extends PageTypes>({ lang, isTable, link }: ShellProps<Game>): VNode {
  const words = SHELL_WORDS[lang];
  const go = async (code: string): Promise<boolean> => {
    location.assign(`/${code.replace(/[^a-z\d]/gi, '')}${isTable ? `/${TABLE_PAGE}` : ''}`);
    return false;
  };
  return (
    <section class="card stack">
      {link && <p class="problem">{words.wrongCode}</p>}
      <EntryForm label={words.code} action={words.join} longest={CODE_LENGTH + 2} capitals="characters" onEnter={go} />
      <small class="faint">{words.codeAdvice}</small>
    </section>
  );
}

/** The page came from the host, so it is the browser that keeps it from connecting. */
function Advice({ lang }: { readonly lang: Language }): VNode {
  const address = `${document.documentElement.getAttribute('data-local-name')}:${location.port}${location.pathname}`;
  return (
    <section class="card stack" role="alert">
      <p>{SHELL_WORDS[lang].unreachable}</p>
      <a class="button" href={`http://${address}`}>
        {address}
      </a>
    </section>
  );
}

type LinkedProps<Game extends PageTypes> = ShellProps<Game> & { readonly link: Link; readonly state: PageState };

function Content<Game extends PageTypes>(props: LinkedProps<Game>): VNode {
  const { pages, lang, isTable, link, state } = props;
  const { lobby, seat, game } = state;
  if (game === undefined) {
    return (
      <StartPage {...props}>
        <Lobby {...props} send={link.send} />
      </StartPage>
    );
  }
  const Page = isTable ? pages.Table : pages.Phone;
  const { status, pending: requests } = link.read();
  const pending = requests.flatMap((request) => (isLobbyRequest(request) ? [] : request));
  const [isLinked, isClosed] = [status === 'open', status === 'closed'];
  return (
    <Page
      key={`${game.id} ${seat}`}
      lang={lang}
      view={game.view}
      extras={game.extras}
      seat={seat}
      seats={lobby.seats}
      isPaused={game.isPaused}
      isLinked={isLinked}
      isClosed={isClosed}
      offersRematch={game.offersRematch && !isClosed}
      canUndo={!isClosed && (pending.some(({ type }) => type === 'play') || (isLinked && game.canUndo))}
      canRedo={isLinked && game.canRedo}
      now={link.now}
      pending={pending as Request<Game['move']>[]}
      send={link.send as PageProps<Game>['send']}
    />
  );
}

/** The lobby or the game, and all that the shell lays over them. */
function Shell<Game extends PageTypes>(props: ShellProps<Game>): VNode {
  const { lang, isTable, link } = props;
  const { status, state } = link?.read() ?? {};
  const [showsSeats, setShowsSeats] = useState(false);
  // As after a resume at a new address, when nobody is yet seated to open it.
  const awaitsPlayers = isTable && state?.game?.isPaused === true && missingNames(state.lobby).length > 0;
  useLayoutEffect(() => setShowsSeats(awaitsPlayers), [awaitsPlayers, state?.game?.id]);
  if (link === undefined || status === 'wrong-code') {
    return (
      <StartPage {...props}>
        <CodeEntry {...props} />
      </StartPage>
    );
  }
  const table = state && { ...props, link, state, send: link.send };
  return (
    <TableContext.Provider value={{ state, showSeats: () => setShowsSeats(true) }}>
      {table ? (
        <Content {...table} />
      ) : (
        <StartPage {...props}>{status === 'unreachable' && <Advice lang={lang} />}</StartPage>
      )}
      {table?.state.game && isTable && status === 'open' && <JoinTag {...table} />}
      <Notices lang={lang} link={link} />
      {table && showsSeats && <SeatsDialog {...table} onClose={() => setShowsSeats(false)} />}
      <RefusedMoves {...props} link={link} />
    </TableContext.Provider>
  );
}

/** Browsers allow it only at a secure address, which here means the computer's own `localhost`. */
function keepScreenAwake(): void {
  const request = (): void => void navigator.wakeLock?.request().catch(() => undefined);
  request();
  document.addEventListener('visibilitychange', request);
}

/** The player's earlier choice; else a phone's own language; else the host's, which a TV's settings seldom match. */
function firstLanguage(isTable: boolean): Language {
  const own = isTable ? [] : navigator.languages.map((tag) => tag.slice(0, 2).replace('sk', 'cs'));
  const wanted = [readStored<string>('localStorage', 'language'), ...own, document.documentElement.lang];
  return wanted.flatMap((tag) => LANGUAGES.filter((lang) => lang === tag))[0] ?? 'en';
}

/** Runs a game's pages at `/CODE` for a phone and `/CODE/tv` for the table. */
export function startPages<Game extends PageTypes>(pages: Pages<Game>): void {
  const parts = location.pathname.toLowerCase().split('/').filter(Boolean);
  const isTable = parts.at(-1) === TABLE_PAGE;
  const code = parts.length > Number(isTable) ? parts[0]?.toUpperCase() : undefined;
  let lang = firstLanguage(isTable);

  const choose = (chosen: Language): void => {
    lang = writeStored('localStorage', 'language', chosen);
    draw();
  };
  const draw = (): void => {
    document.documentElement.lang = lang;
    const page = (
      <LanguageChoice.Provider value={[lang, choose]}>
        <Shell pages={pages} lang={lang} isTable={isTable} link={link} />
      </LanguageChoice.Provider>
    );
    drawWatched(() => render(page, document.body));
  };
  const link = code === undefined ? undefined : openLink(code, isTable, draw, pages.moveJson);
  keepScreenAwake();
  guardTaps();
  options.debounceRendering = (redraw) => queueMicrotask(() => drawWatched(redraw));
  document.title = GAME_TITLE;
  document.documentElement.classList.add(isTable ? 'table-page' : 'phone-page');
  draw();
}
