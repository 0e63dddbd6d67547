import type { VNode } from 'preact';
import { Icon } from '../../platform/browser/controls.js';
import { figureDrawing } from '../art/animals.js';
import { cardDrawing, poseDrawing } from '../art/cards.js';
import { Art } from '../art/page.js';
import { REMOTE_WORDS } from '../entry/words.js';
import { AdvancedCards } from '../lesson/page.js';
import { Button, Name, type PhoneProps } from '../play/controls.js';
import { HALF_TIME_CHOICES } from '../play/steps.terminal.js';
import { scoredRound } from '../play/view.js';
import { PLAY_WORDS } from '../play/words.js';
import { winnersText } from '../podium/model.js';
import { moveNotes } from '../replay/round.model.js';
import { scoreGame } from '../rules/game.js';
import { ANIMALS } from '../rules/pose.js';
import { reasonIn, SHAPE_WORDS } from '../rules/words.js';
import { callOf, effectText, linesThatCount } from '../score/model.js';
import { SCORE_WORDS } from '../score/words.js';

// The remote once a round is scored.

/** Poses are drawn as animals here, the same way round as the cards beside them. */
export function ScoreList({ lang, view, act, go }: PhoneProps): VNode {
  const words = REMOTE_WORDS[lang];
  const result = scoredRound(view);
  const { round, isTrial, roundCount } = view;
  return (
    <>
      <div class="remote-scroll">
        <div class="remote-list">
          {result.scores.map((score, index) => (
            <details key={score.player} class="card remote-score">
              <summary>
                <Art drawing={poseDrawing(score.pose)} />
                <Name view={view} player={score.player} />
                <b class={score.points < 0 ? 'remote-loss' : ''}>{callOf(score, { lang })}</b>
              </summary>
              {score.animal === 'bush' ? (
                <p>{SCORE_WORDS[lang].bush}</p>
              ) : (
                score.lines.map((line, pile) => (
                  <p key={pile} class={linesThatCount(score).includes(line) ? '' : 'faint'}>
                    <Art drawing={cardDrawing(line.card)} />
                    <b>{effectText(line)}</b>
                    {reasonIn(lang, line.reason)}
                  </p>
                ))
              )}
              <Button onTap={() => go({ to: 'slot', slot: { round, kind: 'pose', index } })}>{words.change}</Button>
            </details>
          ))}
        </div>
        {moveNotes(view.game, result, result.moves, { lang }).map((note) => (
          <p key={note}>{note}</p>
        ))}
        <p class="remote-advice">{words.tapForReasons}</p>
      </div>
      <Button look="primary remote-large" onTap={() => act({ move: 'next' })}>
        {isTrial ? words.startGame : round + 1 < roundCount ? words.nextRound : words.toResult}
      </Button>
    </>
  );
}

export function HalfTime({ lang, act }: PhoneProps): VNode {
  return (
    <>
      <div class="remote-scroll">
        <AdvancedCards lang={lang} />
      </div>
      <div class="remote-list">
        {HALF_TIME_CHOICES.map((level) => (
          <Button key={level} look={level === 'full' ? 'primary' : ''} onTap={() => act({ move: 'level', level })}>
            {PLAY_WORDS[lang].halfTimeChoices[level]}
          </Button>
        ))}
      </div>
    </>
  );
}

export function RankingList({ lang, view }: PhoneProps): VNode {
  const result = scoreGame(view.game);
  return (
    <div class="remote-scroll remote-middle">
      <h2>{winnersText(result, lang)}</h2>
      <ol class="card remote-ranking">
        {result.ranking.map((standing) => (
          <li key={standing.player}>
            <b>{standing.place === 1 ? <Icon name="crown" /> : `${standing.place}.`}</b>
            <Name view={view} player={standing.player} />
            {ANIMALS.map((animal) => (
              <span key={animal} title={SHAPE_WORDS[lang].name[animal]}>
                <Art drawing={figureDrawing(animal)} />
                {standing[animal]}
              </span>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}
