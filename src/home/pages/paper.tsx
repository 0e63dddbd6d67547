import type { VNode } from 'preact';
import { Pawn } from '../../platform/browser/controls.js';
import { plotTitle } from '../art/words.js';
import { BUILDER_WORDS } from '../build/words.js';
import { SIDE_NAMES } from '../words/names.js';
import { PAGE_WORDS } from '../words/pages.js';
import { PLAY_WORDS } from '../words/play.js';
import { ClientCards } from './client-cards.js';
import { Hourglass } from './clock.js';
import { Button, PageFrame } from './frame.js';
import { nameAt, type Page } from './page.js';

// While the game is played with paper tiles, the pages only say what to do and keep the time.

export function Paper(page: Page): VNode {
  const { view, lang, play, isBusy } = page;
  const [words, told] = [PAGE_WORDS[lang], PLAY_WORDS[lang]];
  const isFull = view.variant === 'full';
  const [course] = told.paper[view.variant](nameAt(view, view.firstSeat), view.handSize).split('\n');
  const bottom = (
    <>
      <p class="lead">{isFull ? words.whenOneIsLeft : words.whenAllAreDone}</p>
      <Button isPrimary onPress={!isBusy && (() => play({ move: 'go-on' }))}>
        {isFull ? words.turnHourglass : words.enterHouses}
      </Button>
    </>
  );
  return (
    <PageFrame page={page} name="paper" bottom={bottom}>
      <section class="card stack">
        <p>{course}</p>
        <h3>{told.plots}</h3>
        <ul class="lines">
          {view.seats.map(({ name, plot }, seat) => (
            <li key={name}>
              <Pawn seat={seat} name={name} />
              <p>
                <b>{name}</b> {plotTitle(plot, lang)}, {BUILDER_WORDS[lang].box.road.toLowerCase()}:{' '}
                {SIDE_NAMES[lang][plot.road]}
              </p>
            </li>
          ))}
        </ul>
      </section>
      <ClientCards view={view} lang={lang} />
    </PageFrame>
  );
}

export function LastBuilder(page: Page): VNode {
  const { view, lang, now, play, isBusy } = page;
  const words = PLAY_WORDS[lang];
  const bottom = (
    <Button isPrimary={view.hourglass === null} onPress={!isBusy && (() => play({ move: 'go-on' }))}>
      {PAGE_WORDS[lang].enterHouses}
    </Button>
  );
  return (
    <PageFrame page={page} name="notice" bottom={bottom}>
      <Hourglass deadline={view.hourglass ?? 0} now={now} />
      <h2 aria-live="polite">{view.hourglass === null ? words.stopBuilding : words.lastBuilder}</h2>
    </PageFrame>
  );
}
