import type { VNode } from 'preact';
import { itemAt } from '../../engine/lists.js';
import { awaitedNames, Button, Hourglass, type Page, PageFrame, Players, StatusLine } from '../play/frame.js';
import { HOURGLASS_SECONDS } from '../play/rulebook/state.js';
import { HOURGLASS_WORDS, PAGE_WORDS } from '../play/words.js';
import { rulesLine } from '../rules/house-rules.words.js';
import { ClientCards, GeneralLines } from './cards.js';

function Readiness(page: Page): VNode {
  const { view, lang, play, isBusy } = page;
  const words = PAGE_WORDS[lang];
  if (view.own === null) {
    return (
      <>
        <Players page={page} />
        <Button onPress={!isBusy && (() => play({ move: 'go-on' }))}>{words.startAnyway}</Button>
      </>
    );
  }
  return itemAt(view.seats, view.own.seat).status === 'idle' ? (
    <>
      <StatusLine>{words.waitingFor(awaitedNames(view))}</StatusLine>
      <Button onPress={!isBusy && page.undo}>{words.notReady}</Button>
    </>
  ) : (
    <Button isPrimary onPress={!isBusy && (() => play({ move: 'ready' }))}>
      {words.ready}
    </Button>
  );
}

/** Until all are ready; in the full game, then, for as long as the sand runs. */
export function FamilyScene(page: Page): VNode {
  const { view, lang, now } = page;
  const words = PAGE_WORDS[lang];
  if (view.hourglass !== null) {
    const top = (
      <div class="under-hourglass">
        <Hourglass deadline={view.hourglass} now={now} />
        <p>{HOURGLASS_WORDS[lang].running}</p>
      </div>
    );
    return (
      <PageFrame page={page} name="family is-timed" top={top}>
        <ClientCards view={view} lang={lang} />
      </PageFrame>
    );
  }
  return (
    <PageFrame
      page={page}
      name="family"
      title={view.family ? undefined : words.getReady}
      bottom={<Readiness {...page} />}
    >
      <p class="lead">{view.family ? words.staysShown : words.willShow(HOURGLASS_SECONDS)}</p>
      {view.family ? (
        <>
          <ClientCards view={view} lang={lang} />
          <small class="aside">{rulesLine(view.rules, lang)}</small>
        </>
      ) : (
        <section class="card stack general">
          <GeneralLines view={view} lang={lang} />
        </section>
      )}
    </PageFrame>
  );
}
