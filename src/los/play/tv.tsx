import './tv.css';
import type { ComponentType, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { range } from '../../engine/lists.js';
import { Button, Menu } from '../../platform/browser/controls.js';
import { SPRUCE } from '../art/animals.js';
import { Art } from '../art/page.js';
import { BetTv } from '../bet/page.js';
import { EntryTv } from '../entry/page.js';
import { HalfTimeTv, LessonPage } from '../lesson/page.js';
import { PodiumTv } from '../podium/page.js';
import { Bang, PoemTv, useBang } from '../poem/page.js';
import { type Switch, useSounds } from '../poem/sound.js';
import { SOUND_WORDS } from '../poem/words.js';
import { ResultsTv } from '../results/page.js';
import { type LosProps, RematchButton, type SceneProps } from './controls.js';
import type { Phase } from './match.js';
import { headingModel } from './model.js';

const SCENES: Readonly<Record<Phase, ComponentType<SceneProps & { readonly onHop: () => void }>>> = {
  lesson: LessonPage,
  bet: BetTv,
  ready: BetTv,
  reading: PoemTv,
  pose: EntryTv,
  card: EntryTv,
  scores: ResultsTv,
  'half-time': HalfTimeTv,
  over: PodiumTv,
};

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

function Checkbox({ label, state: [isOn, toggle] }: { readonly label: string; readonly state: Switch }): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={isOn} onChange={toggle} />
      {label}
    </label>
  );
}

/** The page that everyone watches. Moves are made from a phone or the terminal. */
export function TablePage({ view, lang, offersRematch, send }: LosProps): VNode {
  const words = SOUND_WORDS[lang];
  const sounds = useSounds(view, lang);
  const Scene = useBang(view) ? Bang : SCENES[view.phase];
  const { title, details } = headingModel(view, lang);
  return (
    <main class="los-table">
      <Forest />
      <header>
        {/* Half-time writes its title large. */}
        <p>{view.phase !== 'half-time' && [title, ...details].join(' · ')}</p>
        {sounds.isBlocked && <Button onPress={sounds.unblock}>{words.unblock}</Button>}
        {view.phase === 'over' && offersRematch && (
          <RematchButton lang={lang} onPress={() => send({ type: 'rematch' })} />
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
      <Scene key={view.round} view={view} lang={lang} onHop={() => sounds.play('hop')} />
    </main>
  );
}
