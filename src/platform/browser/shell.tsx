import './base.css';
import './lobby.css';
import { type ComponentChildren, options, render, type VNode } from 'preact';
import { LANGUAGES, type Language } from '../../engine/language.js';
import { CODE_LENGTH, isLobbyRequest, type Request, TABLE_PAGE } from '../../shared/lobby/protocol.js';
import { EntryForm, LanguageChoice, LanguageSwitch, TableContext } from './controls.js';
import { type Link, openLink } from './link.js';
import { Lobby } from './lobby.js';
import type { PageProps, Pages, PageTypes } from './page.js';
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
    <main class="start-page">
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
      {link && <p class="problem">{words.status['wrong-code']}</p>}
      <EntryForm label={words.code} action={words.join} longest={CODE_LENGTH + 2} capitals="characters" onEnter={go} />
      <small class="faint">{words.codeAdvice}</small>
    </section>
  );
}

function Content<Game extends PageTypes>(props: ShellProps<Game>): VNode {
  const { pages, lang, isTable, link } = props;
  const { status, state, requests = [] } = link?.read() ?? {};
  if (link === undefined || status === 'wrong-code') {
    return (
      <StartPage {...props}>
        <CodeEntry {...props} />
      </StartPage>
    );
  }
  if (state === undefined) return <StartPage {...props}>{null}</StartPage>;
  const { lobby, seat, game } = state;
  if (game === undefined) {
    return (
      <StartPage {...props}>
        <Lobby lang={lang} lobby={lobby} seat={seat} isTable={isTable} send={link.send} />
      </StartPage>
    );
  }
  const Page = isTable ? pages.Table : pages.Phone;
  const pending = requests.flatMap(({ request }) => (isLobbyRequest(request) ? [] : request));
  return (
    <Page
      key={`${game.id} ${seat}`}
      lang={lang}
      view={game.view}
      extras={game.extras}
      seat={seat}
      seats={lobby.seats}
      isPaused={game.isPaused}
      isLinked={status === 'open'}
      offersRematch={game.offersRematch && status !== 'closed'}
      canUndo={game.canUndo}
      canRedo={game.canRedo}
      now={link.now}
      pending={pending as Request<Game['move']>[]}
      send={link.send as PageProps<Game>['send']}
    />
  );
}

function LinkNotice({ lang, link }: { readonly lang: Language; readonly link: Link }): VNode | null {
  const { status, state } = link.read();
  if (status === 'open' || status === 'wrong-code' || (status === 'closed' && state?.game?.isOver)) return null;
  return (
    <p class={`link-notice ${status}`} role="alert">
      {SHELL_WORDS[lang].status[status]}
    </p>
  );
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
    const state = link?.read().state;
    const page = (
      <LanguageChoice.Provider value={[lang, choose]}>
        <TableContext.Provider value={link && state && { state, send: link.send }}>
          <Content pages={pages} lang={lang} isTable={isTable} link={link} />
          {link && <LinkNotice lang={lang} link={link} />}
        </TableContext.Provider>
      </LanguageChoice.Provider>
    );
    drawWatched(() => render(page, document.body));
  };
  const link = code === undefined ? undefined : openLink(code, isTable, draw, pages.moveJson);
  guardTaps();
  options.debounceRendering = (redraw) => queueMicrotask(() => drawWatched(redraw));
  document.title = GAME_TITLE;
  document.documentElement.classList.add(isTable ? 'table-page' : 'phone-page');
  draw();
}
