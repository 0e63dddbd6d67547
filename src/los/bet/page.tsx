import type { VNode } from 'preact';
import { itemAt } from '../../engine/lists.js';
import { Icon } from '../../platform/browser/controls.js';
import { REMOTE_WORDS } from '../entry/words.js';
import { verseOf } from '../formats/text-files.js';
import { Lesson } from '../lesson/page.js';
import { MENU_WORDS } from '../menu/words.js';
import { Button, Name, nameIn, Pace, type PhoneProps } from '../play/controls.js';
import { PLAY_WORDS } from '../play/words.js';
import { poemOf } from '../poem/model.js';
import { DEAL_WORDS } from '../poem/words.js';
import { LESSON_LENGTH } from '../rules/narration.js';
import { candidatesOf } from './terminal.js';

// The remote up to the bang.

export function Learning({ view: { lessonPage: page }, lang, act }: PhoneProps): VNode {
  const words = REMOTE_WORDS[lang];
  const isLast = page + 1 === LESSON_LENGTH;
  return (
    <>
      <div key={page} class="remote-scroll">
        <Lesson page={page} lang={lang} />
      </div>
      <div class="remote-row">
        {page === 0 ? (
          <Button onTap={() => act({ move: 'next' })}>{words.skip}</Button>
        ) : (
          <Button onTap={() => act({ move: 'lesson', page: page - 1 })}>{words.back}</Button>
        )}
        <Button look="primary" onTap={() => act(isLast ? { move: 'trial' } : { move: 'lesson', page: page + 1 })}>
          {isLast ? words.tryRound : words.next}
        </Button>
      </div>
    </>
  );
}

export function Betting({ view, lang, act }: PhoneProps): VNode {
  return (
    <div class="remote-scroll remote-middle">
      <h2>{PLAY_WORDS[lang].askBet(nameIn(view, view.turn))}</h2>
      <div class="remote-list">
        {candidatesOf(view).map((player) => (
          <Button key={player} look="remote-large" onTap={() => act({ move: 'bet', player })}>
            <Name view={view} player={player} />
          </Button>
        ))}
      </div>
    </div>
  );
}

export function Ready(props: PhoneProps): VNode {
  const words = REMOTE_WORDS[props.lang];
  return (
    <>
      <div class="remote-scroll remote-middle">
        <h2>{words.ready}</h2>
        <Button look="primary remote-huge" onTap={() => props.act({ move: 'start' })}>
          <Icon name="play" />
          {words.start}
        </Button>
        <p>{words.watchCards}</p>
      </div>
      <Pace {...props} />
    </>
  );
}

/** The last word comes only with its card, so the narrator cannot see the hunter coming either. */
function Verse({ view, lang }: PhoneProps): VNode {
  const beat = view.reading?.beat ?? 0;
  if (beat < 0) return <p class="remote-verse">{DEAL_WORDS[lang].countdown(-beat)}</p>;
  const poem = poemOf(view, lang);
  const { lead, lastWord } = verseOf(itemAt(poem, (beat >> 1) % poem.length));
  return (
    <p class="remote-verse">
      {lead} <em style={{ visibility: beat % 2 === 1 ? 'visible' : 'hidden' }}>{lastWord}</em>
    </p>
  );
}

export function Narrating(props: PhoneProps): VNode {
  const { view, lang, act } = props;
  const words = REMOTE_WORDS[lang];
  const isPaused = view.reading?.isPaused === true;
  return (
    <>
      <div class="remote-scroll remote-middle">
        <Verse {...props} />
      </div>
      {isPaused && <Button onTap={() => act({ move: 'redeal' })}>{MENU_WORDS[lang].choices.redeal}</Button>}
      <Button look="primary remote-large" onTap={() => act({ move: isPaused ? 'resume' : 'pause' })}>
        <Icon name={isPaused ? 'play' : 'pause'} />
        {isPaused ? words.goOn : words.pause}
      </Button>
      <Pace {...props} />
    </>
  );
}
