import type { VNode } from 'preact';
import { HouseArt } from '../art/page.js';
import { ClientCards, GeneralLines } from '../family/cards.js';
import {
  awaitedNames,
  Button,
  Hourglass,
  type Page,
  PageFrame,
  Players,
  type SeatPage,
  StatusLine,
  useOwnHouse,
  useStable,
} from '../play/frame.js';
import { HOURGLASS_SECONDS } from '../play/rulebook/state.js';
import { PAGE_WORDS, PLAY_WORDS } from '../play/words.js';
import { useBuildModel, ViolationList } from './page.js';
import { BUILDER_WORDS, EDITOR_WORDS } from './words.js';

// What shows of the building to those who are not building.

/** The hourglass on the last builder: the offer to turn it, and then its sand. */
function Hurry({ view, lang, now, play, isBusy }: Page): VNode | null {
  const words = PAGE_WORDS[lang];
  if (view.hourglass !== null) {
    return (
      <div class="under-hourglass">
        <Hourglass deadline={view.hourglass} now={now} />
        <p>{PLAY_WORDS[lang].lastBuilder}</p>
      </div>
    );
  }
  if (view.seats.some(({ isFrozen, status }) => isFrozen && status !== 'idle')) {
    return <p class="lead">{EDITOR_WORDS[lang].frozen}</p>;
  }
  if (!view.mayTurnHourglass) return null;
  return (
    <>
      <p class="lead">{words.lastBuilder(awaitedNames(view).join(), HOURGLASS_SECONDS)}</p>
      <Button isPrimary icon="hourglass" onPress={!isBusy && (() => play({ move: 'hourglass' }))}>
        {words.turnHourglass}
      </Button>
    </>
  );
}

function mendingText({ view, lang }: Page): string | false {
  if (view.phase !== 'mending') return false;
  const names = awaitedNames(view);
  return names.length > 1 ? PAGE_WORDS[lang].housesToMend(names) : PLAY_WORDS[lang].toMend(names.join());
}

export function Waiting(page: SeatPage): VNode {
  const { view, lang, isBusy } = page;
  const words = PAGE_WORDS[lang];
  const [house, earlier] = [useOwnHouse(page), useStable(page.own.earlier)];
  const { named: plan, violations } = useBuildModel({
    plan: house,
    lang,
    box: undefined,
    isBlind: view.variant === 'full',
    isFrozen: true,
    earlier,
  });
  const told = violations.length > 0 && violations;
  const bottom = (
    <>
      <Hurry {...page} />
      {page.undo && !isBusy && <Button onPress={page.undo}>{BUILDER_WORDS[lang].keepBuilding}</Button>}
    </>
  );
  const call = mendingText(page) || (told ? words.toMend : words.yourHouseIsDone);
  return (
    <PageFrame page={page} name="waiting" top={<StatusLine>{call}</StatusLine>} bottom={bottom}>
      <div class="framed">
        <HouseArt plan={plan} violations={violations} lang={lang} />
      </div>
      {told && (
        <div class="card">
          <ViolationList violations={told} lang={lang} />
        </div>
      )}
      <Players page={page} />
    </PageFrame>
  );
}

/** The houses stay secret, so the table shows how far each has come, and what all may look up. */
export function BuildingTable(page: Page): VNode {
  const { view, lang } = page;
  const words = PAGE_WORDS[lang];
  const names = awaitedNames(view);
  const allAtWork = view.isBox ? words.allEnter : words.allBuild;
  const call = mendingText(page) || (names.length > 1 ? allAtWork : words.waitingFor(names));
  const bottom = (
    <>
      <Hurry {...page} />
      <Players page={page} />
    </>
  );
  return (
    <PageFrame page={page} name="building-table" top={<StatusLine>{call}</StatusLine>} bottom={bottom}>
      <ClientCards view={view} lang={lang} />
      <section class="card stack">
        <GeneralLines view={view} lang={lang} />
      </section>
    </PageFrame>
  );
}
