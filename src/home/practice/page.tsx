import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { Button, Confirm, Dialog, IconButton, Menu } from '../../platform/browser/controls.js';
import type { PageProps } from '../../platform/browser/page.js';
import { capitalised, signed } from '../../shared/text/grammar.js';
import { HouseArt } from '../art/page.js';
import type { BuildModel } from '../build/model.js';
import { Builder } from '../build/page.js';
import { Reference } from '../family/cards.js';
import { useStable } from '../play/frame.js';
import { actionOf } from '../play/rulebook/rulebook.js';
import { LineItem, ScoreSheet } from '../results/score-sheet.js';
import { applyEdit } from '../rules/edits.js';
import { type EndingModel, endingModel, hintModel, practiceHouse, practiceTitle, progressModel } from './model.js';
import { afterEdit, isOwnMove, type Practice, type PracticeAction, type PracticeView } from './rulebook.js';
import { PRACTICE_WORDS } from './words.js';

export type PracticePages = Pick<Practice, 'view' | 'move' | 'refusal'> & { readonly extras: unknown };
type Page = PageProps<PracticePages>;

/** With the edits that the host has yet to answer. */
function viewAfter({ view, pending }: Page): PracticeView {
  return pending
    .flatMap((request) => (request.type === 'play' ? request.moves : []))
    .reduce((before, move) => {
      const next = isOwnMove(move) ? undefined : afterEdit(before, move);
      return next?.ok ? next.value : before;
    }, view);
}

function HintDialog({ page, onClose }: { readonly page: Page; readonly onClose: () => void }): VNode {
  const { view, lang, pending } = page;
  const hint = pending.length === 0 ? hintModel(view, lang) : undefined;
  return (
    <Dialog title={capitalised(PRACTICE_WORDS[lang].hint)} onClose={onClose}>
      <p role="status">{hint?.sentences.join(' ') ?? '…'}</p>
      {hint?.house && (
        <div class="framed practice-house">
          <HouseArt plan={hint.house} marked={hint.marked} lang={lang} />
        </div>
      )}
    </Dialog>
  );
}

function Practising(page: Page): VNode {
  const { lang, send, canUndo, canRedo } = page;
  const words = PRACTICE_WORDS[lang];
  const view = viewAfter(page);
  const house = { ...practiceHouse(view, lang), plan: useStable(view.plan), rivals: useStable(view.rivals) };
  const [open, setOpen] = useState<'family' | 'hint' | 'giving-up'>();
  const close = (): void => setOpen(undefined);
  const play = (action: PracticeAction): void => void send({ type: 'play', moves: [{ ...action, by: 'table' }] });
  const askForHint = (): void => {
    play({ move: 'hint' });
    setOpen('hint');
  };
  const header = (model: BuildModel): VNode => {
    const { score, notes, isReached, wishes } = progressModel(view, model, lang);
    return (
      <header class="practice-header">
        <div class="bar">
          <h1 class={isReached ? 'is-reached' : ''}>
            {isReached && '✓ '}
            {score} <small>{[practiceTitle(view, lang), ...notes].join(' · ')}</small>
          </h1>
          <Button onPress={page.isLinked && askForHint}>{capitalised(words.hint)}</Button>
          <IconButton icon="family" label={capitalised(words.wishes)} onPress={() => setOpen('family')} />
          <Menu lang={lang} />
        </div>
        <ul class="practice-wishes">
          {wishes.map(({ id, text, points, holds }) => (
            <li key={id} class={holds ? (points > 0 ? 'is-gain' : 'is-loss') : ''}>
              <b>{`${holds ? (points > 0 ? '✓' : '✗') : '○'} ${signed(points)}`}</b> {text}
            </li>
          ))}
        </ul>
      </header>
    );
  };
  return (
    <>
      <Builder
        house={house}
        header={header}
        onEdit={(edit) => applyEdit(house.plan, edit).ok && play(actionOf(edit, house.plan))}
        onUndo={canUndo ? () => send({ type: 'undo', by: 'table' }) : undefined}
        onRedo={canRedo ? () => send({ type: 'redo', by: 'table' }) : undefined}
        onDone={(model) =>
          progressModel(view, model, lang).isReached ? play({ move: 'finish' }) : setOpen('giving-up')
        }
      />
      {open === 'family' && <Reference view={view.plan} lang={lang} onClose={close} />}
      {open === 'hint' && <HintDialog page={page} onClose={close} />}
      {open === 'giving-up' && (
        <Confirm
          label={capitalised(words.giveUp)}
          warning={words.askToGiveUp}
          onConfirm={() => play({ move: 'finish' })}
          onClose={close}
        />
      )}
    </>
  );
}

function Ending({
  model,
  title,
  lang,
}: {
  readonly model: EndingModel;
  readonly title: string;
  readonly lang: Language;
}): VNode {
  return (
    <main class="screen">
      <header class="bar">
        <h1>{title}</h1>
        <Menu lang={lang} />
      </header>
      <div class="screen-body">
        <div class="framed practice-house">
          <HouseArt plan={model.house} lang={lang} />
        </div>
        <p class="lead">
          <b>{model.headline}</b>
        </p>
        <section class="card stack">
          <h3>{model.title}</h3>
          {model.changes.length > 0 ? (
            <ul class="lines">
              {model.changes.map(({ gain, title: line, asked }) => (
                <LineItem key={line} points={gain} title={line} text={asked} />
              ))}
            </ul>
          ) : (
            <ScoreSheet sheet={model.sheet} lang={lang} />
          )}
          <p class="faint">{model.proof}</p>
        </section>
      </div>
    </main>
  );
}

export function PracticePage(page: Page): VNode {
  const { view, lang } = page;
  const ending = endingModel(view, lang);
  return ending ? <Ending model={ending} title={practiceTitle(view, lang)} lang={lang} /> : <Practising {...page} />;
}
