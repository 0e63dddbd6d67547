import type { VNode } from 'preact';
import { Button } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { ActionButton, Hourglass, type Page, PageFrame, Players, StatusLine } from '../play/frame.js';
import { isAwaited } from '../play/model.js';
import { ClientCards, GeneralLines } from './cards.js';
import { type FamilyModel, familyModel, wishesModel } from './model.js';

function Readiness({ page, model }: { readonly page: Page; readonly model: FamilyModel }): VNode {
  const { view, isBusy, undo } = page;
  if (view.own === null) {
    return (
      <>
        <Players page={page} />
        <ActionButton page={page} offer={model.start} />
      </>
    );
  }
  return isAwaited(view, view.own.seat) ? (
    <ActionButton page={page} offer={model.ready} variant="primary" />
  ) : (
    <>
      <StatusLine>{model.waiting}</StatusLine>
      <Button onPress={!isBusy && undo}>{capitalised(model.notReady)}</Button>
    </>
  );
}

/** Until all are ready; in the full game, then, until the sand has run out and someone hides the wishes. */
export function FamilyScene(page: Page): VNode {
  const { view, lang, now } = page;
  const wishes = wishesModel(view, lang);
  if (wishes) {
    const bottom = wishes.hide && page.isLinked && <ActionButton page={page} offer={wishes.hide} variant="primary" />;
    const top = (
      <div class="under-hourglass">
        <Hourglass deadline={view.hourglass ?? 0} now={now} />
        <p>{wishes.advice}</p>
      </div>
    );
    return (
      <PageFrame page={page} name="family is-timed" top={top} bottom={bottom}>
        <ClientCards view={view} lang={lang} />
      </PageFrame>
    );
  }
  const model = familyModel(view, lang);
  return (
    <PageFrame page={page} name="family" bottom={<Readiness page={page} model={model} />}>
      <p class="lead">
        <b>{model.question}</b> {model.advice}
      </p>
      {view.family ? (
        <>
          <ClientCards view={view} lang={lang} />
          <small class="aside">{model.rules}</small>
        </>
      ) : (
        <section class="card stack general">
          <GeneralLines view={view} lang={lang} />
        </section>
      )}
    </PageFrame>
  );
}
