import './page.css';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { Button } from '../../platform/browser/controls.js';
import { takesTap } from '../../platform/browser/taps.js';
import { cardDrawing, poseDrawing } from '../art/cards.js';
import { Art, CardFace, PoseArt, playerStyle, RaceTrack } from '../art/page.js';
import { Name, OfferButton, type PhoneProps, type SceneProps } from '../play/controls.js';
import { type Frame, msAt, resultsModel, type ScoreRow } from './model.js';
import { RESULT_WORDS } from './words.js';

/** Poses are drawn as animals here, the same way round as the cards beside them. */
export function ResultsPhone({ lang, view, act, go }: PhoneProps): VNode {
  const words = RESULT_WORDS[lang];
  const { rows, notes, next, isLast } = resultsModel(view, lang);
  const correct = (index: number): void => go({ to: 'slot', slot: { round: view.round, kind: 'pose', index } });
  return (
    <>
      <div class="phone-scroll">
        <div class="phone-list">
          {rows.map(({ player, name, score, call, effects, remark }, turn) => (
            <details key={player} class="card phone-score">
              {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control of its own */}
              <summary data-meaning={name} onClick={takesTap}>
                <Art drawing={poseDrawing(score.pose)} />
                <Name player={player} name={name} />
                <b class={score.points < 0 ? 'phone-loss' : ''}>{call}</b>
              </summary>
              {remark && <p>{remark}</p>}
              {effects.map(({ card, effect, counts, reason }, index) => (
                <p key={index} class={counts ? '' : 'faint'}>
                  <Art drawing={cardDrawing(card)} />
                  <b>{effect}</b>
                  {reason}
                </p>
              ))}
              <Button onPress={() => correct(turn)}>{words.correct}</Button>
            </details>
          ))}
        </div>
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        <p class="phone-advice">{words.tapForReasons}</p>
      </div>
      <OfferButton offer={next} variant="primary" class="phone-large" icon={isLast ? 'crown' : 'next'} act={act} />
    </>
  );
}

/** Time enough to read one player's reasons. */
const READING_MS = 6000;

/** The frame at hand. Whoever asks for reduced motion gets the last at once. */
function useFrame(frames: readonly Frame[], pace: number, onHop: () => void): Frame {
  const [shown, setShown] = useState(
    matchMedia('(prefers-reduced-motion: reduce)').matches ? Number.POSITIVE_INFINITY : 0,
  );
  const frame = itemAt(frames, Math.min(shown, frames.length - 1));
  useEffect(() => {
    if (frame.aloft.length > 0) onHop();
    // Past the end for good, so that a correction does not set the figures off again.
    const timer = setTimeout(
      () => setShown(msAt(frame, pace) > 0 ? shown + 1 : Number.POSITIVE_INFINITY),
      msAt(frame, pace),
    );
    return () => clearTimeout(timer);
  }, [shown]);
  return frame;
}

function PoseScore({ row, lang }: { readonly row: ScoreRow; readonly lang: Language }): VNode {
  const counting = row.effects.filter(({ counts }) => counts);
  return (
    <section class="pose-score" style={playerStyle(row.player)}>
      <div class="pose">
        <PoseArt pose={row.score.pose} lang={lang} />
      </div>
      <ul class="effects" style={{ '--count': Math.max(3, counting.length) }}>
        {counting.map(({ card, effect, tone, shortReason }, index) => (
          <li key={index}>
            <CardFace card={card} lang={lang} />
            <b class={tone}>{effect}</b>
            <small>{shortReason}</small>
          </li>
        ))}
      </ul>
      <div class="call">
        <h2>{row.call}</h2>
        <p>{row.remark}</p>
      </div>
    </section>
  );
}

/** Each pose is shown beside its cards while its figure hops. Then the players' reasons take turns. */
export function ResultsTv({ view, lang, onHop }: SceneProps & { readonly onHop: () => void }): VNode {
  const { rows, frames, momentAt } = useMemo(() => resultsModel(view, lang), [view, lang]);
  const frame = useFrame(frames, view.pace, onHop);
  const [chosen, choose] = useState(0);
  const isSettled = frame.ms === 0;
  useEffect(() => {
    const timer = setTimeout(() => isSettled && choose((chosen + 1) % rows.length), READING_MS);
    return () => clearTimeout(timer);
  }, [chosen, isSettled]);
  const turn = frame.turn ?? chosen;
  const { race, notes } = momentAt(frame);
  return (
    <>
      <nav class="calls">
        {rows.map(({ player, name, call }, index) => (
          <Button
            key={player}
            variant="plain"
            style={playerStyle(player)}
            aria-pressed={index === turn}
            onPress={() => choose(index)}
          >
            <b>{name}</b>
            <span>{index <= (frame.turn ?? index) && call}</span>
          </Button>
        ))}
      </nav>
      <PoseScore row={itemAt(rows, turn)} lang={lang} />
      <RaceTrack race={race} aloft={frame.aloft} lang={lang} />
      <p class="move-notes">{notes.join(' · ')}</p>
    </>
  );
}
