import './tv.css';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { itemAt, range } from '../../engine/lists.js';
import { Menu } from '../../platform/browser/controls.js';
import { SPRUCE } from '../art/animals.js';
import { Art } from '../art/page.js';
import { raceOf } from '../art/race.js';
import { RaceScene } from '../art/race.page.js';
import { SHOW_WORDS } from '../art/words.js';
import { Poses } from '../entry/tv.js';
import { AdvancedCards, Lesson } from '../lesson/page.js';
import { Podium } from '../podium/page.js';
import { poemOf } from '../poem/model.js';
import { Bang, DealScene } from '../poem/page.js';
import { type Sounds, type Switch, useSounds } from '../poem/sound.js';
import { bangMsAt } from '../poem/terminal.js';
import { roundParts } from '../replay/round.model.js';
import { Scores } from '../results/page.js';
import { scoreGame } from '../rules/game.js';
import { LESSON_LENGTH } from '../rules/narration.js';
import type { LosProps } from './controls.js';
import { TABLE_WORDS } from './tv.words.js';
import type { MatchView } from './view.js';
import { PLAY_WORDS } from './words.js';

function Forest(): VNode {
  return useMemo(
    () => (
      <div class="forest">
        {range(22).map((tree) => (
          <Art key={tree} drawing={SPRUCE} />
        ))}
      </div>
    ),
    [],
  );
}

function titleOf(view: MatchView, lang: Language): string {
  const words = PLAY_WORDS[lang];
  if (view.phase === 'lesson') return words.lesson(view.lessonPage + 1, LESSON_LENGTH);
  if (view.phase === 'over') return words.over;
  if (view.phase === 'half-time') return '';
  return view.isTrial ? words.trial : roundParts(view.game, view, lang).join(' · ');
}

/** Whether the hunter has only just come. A page that opens later does not hear him again. */
function useBang({ phase, reading, pace }: MatchView): boolean {
  const [wasReading, setWasReading] = useState(false);
  useEffect(() => {
    if (phase === 'reading') return setWasReading(true);
    const timer = setTimeout(() => setWasReading(false), bangMsAt(pace));
    return () => clearTimeout(timer);
  }, [phase]);
  return wasReading && reading?.isBang === true;
}

function Stage({ view, lang, sounds }: Pick<LosProps, 'view' | 'lang'> & { readonly sounds: Sounds }): VNode | null {
  const { game, narrator, reading } = view;
  const words = TABLE_WORDS[lang];
  const waiting = (prompt: string): VNode => (
    <>
      <h1 class="prompt">{prompt}</h1>
      <RaceScene race={raceOf(game)} lang={lang} />
      <p class="advice">{SHOW_WORDS[lang].rearCounts}</p>
    </>
  );
  switch (view.phase) {
    case 'lesson':
      return <Lesson page={view.lessonPage} lang={lang} />;
    case 'bet':
    case 'ready':
      return waiting(
        view.phase === 'bet' && narrator !== null ? words.askBet(itemAt(game.players, narrator)) : words.ready,
      );
    case 'reading':
      return reading && <DealScene recital={{ ...reading, poem: poemOf(view, lang) }} lang={lang} />;
    case 'pose':
    case 'card':
      if ([...view.cards, ...view.poses].every((entry) => entry === null)) return waiting(words.dealYourOwn);
      return <Poses view={view} lang={lang} />;
    case 'scores':
      return <Scores key={view.round} view={view} lang={lang} onHop={() => sounds.play('hop')} />;
    case 'half-time':
      return (
        <>
          <h1 class="prompt">{PLAY_WORDS[lang].halfTime}</h1>
          <AdvancedCards lang={lang} />
        </>
      );
    case 'over':
      return <Podium result={scoreGame(game)} lang={lang} />;
  }
}

function Checkbox({ label, state: [isOn, toggle] }: { readonly label: string; readonly state: Switch }): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={isOn} onChange={toggle} />
      {label}
    </label>
  );
}

/** The page that everyone watches. The game is worked from a phone or the terminal. */
export function TablePage({ view, lang, offersRematch, send }: LosProps): VNode {
  const words = TABLE_WORDS[lang];
  const sounds = useSounds(view, lang);
  const isBang = useBang(view);
  return (
    <main class="los-table">
      <Forest />
      <header>
        <p>{titleOf(view, lang)}</p>
        {sounds.isAsleep && (
          <button type="button" class="button">
            {words.wakeSound}
          </button>
        )}
        {view.phase === 'over' && offersRematch && (
          <button type="button" class="button primary" onClick={() => send({ type: 'rematch' })}>
            {words.rematch}
          </button>
        )}
        <Menu lang={lang}>
          <Checkbox label={words.sound} state={sounds.sound} />
          {sounds.speech ? (
            <Checkbox label={words.voice} state={sounds.speech} />
          ) : (
            <small class="faint">{words.noVoice}</small>
          )}
        </Menu>
      </header>
      {isBang && view.reading ? (
        <Bang recital={{ ...view.reading, poem: poemOf(view, lang) }} lang={lang} />
      ) : (
        <Stage view={view} lang={lang} sounds={sounds} />
      )}
    </main>
  );
}
