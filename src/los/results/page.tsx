import './page.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { CardFace, playerStyle } from '../art/page.js';
import { raceOf } from '../art/race.js';
import { RaceScene } from '../art/race.page.js';
import { PoseArt } from '../entry/tv.js';
import { type MatchView, scoredRound } from '../play/view.js';
import { moveNotes } from '../replay/round.model.js';
import type { Reason } from '../rules/card.js';
import type { Score } from '../rules/scoring.js';
import { reasonIn } from '../rules/words.js';
import { callOf, effectText, linesThatCount, remarkOn } from '../score/model.js';
import { type Frame, framesOf, msAt } from './model.js';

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

/** Of a two-handed card, the hands that scored. */
function metPart(reason: Reason): Reason {
  return reason.code === 'hands' ? { ...reason, hands: reason.hands.filter(({ isMet }) => isMet) } : reason;
}

function Meeting({ score, lang }: { readonly score: Score; readonly lang: Language }): VNode {
  const lines = linesThatCount(score);
  return (
    <>
      <div class="pose">
        <PoseArt pose={score.pose} lang={lang} />
      </div>
      <ul class="met" style={{ '--count': Math.max(3, lines.length) }}>
        {lines.map((line, index) => (
          <li key={index}>
            <CardFace card={line.card} lang={lang} />
            <b class={line.factor !== 1 ? 'factor' : line.points < 0 ? 'loss' : 'gain'}>{effectText(line)}</b>
            <small>{reasonIn(lang, metPart(line.reason))}</small>
          </li>
        ))}
      </ul>
      <div class="call">
        <h2>{callOf(score, { lang })}</h2>
        <p>{remarkOn(score, lang)}</p>
      </div>
    </>
  );
}

interface ScoresProps {
  readonly view: MatchView;
  readonly lang: Language;
  readonly onHop: () => void;
}

/** Each pose meets its cards and its figure hops. Then the reasons go round for as long as the table looks. */
export function Scores({ view, lang, onHop }: ScoresProps): VNode {
  const { game } = view;
  const round = scoredRound(view);
  const frame = useFrame(framesOf(round), view.pace, onHop);
  const [chosen, choose] = useState(0);
  const isSettled = frame.ms === 0;
  useEffect(() => {
    const timer = setTimeout(() => isSettled && choose((chosen + 1) % round.scores.length), READING_MS);
    return () => clearTimeout(timer);
  }, [chosen, isSettled]);
  const turn = frame.turn ?? chosen;
  const score = itemAt(round.scores, turn);
  return (
    <>
      <nav class="calls">
        {round.scores.map((own, index) => (
          <button
            key={own.player}
            type="button"
            style={playerStyle(own.player)}
            aria-pressed={index === turn}
            onClick={() => choose(index)}
          >
            <b>{itemAt(game.players, own.player)}</b>
            <span>{index <= (frame.turn ?? index) && callOf(own, { lang })}</span>
          </button>
        ))}
      </nav>
      <section class="meeting" style={playerStyle(score.player)}>
        <Meeting score={score} lang={lang} />
      </section>
      <RaceScene race={raceOf(game, { present: round.present, trail: frame.trail })} aloft={frame.aloft} lang={lang} />
      <p class="stride-notes">{moveNotes(game, round, frame.strides, { lang }).join(' · ')}</p>
    </>
  );
}
