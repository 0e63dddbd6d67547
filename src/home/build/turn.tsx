import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../engine/lists.js';
import { Button, Dialog } from '../../platform/browser/controls.js';
import { capitalised } from '../../shared/text/grammar.js';
import { HouseArt } from '../art/page.js';
import { Stepper } from '../box/forms.js';
import { ClientCards, GeneralLines } from '../family/cards.js';
import {
  ActionButton,
  BuilderClock,
  Header,
  Hourglass,
  type Page,
  PageFrame,
  Players,
  type SeatPage,
  StatusLine,
  useStable,
  useVibration,
} from '../play/frame.js';
import { hurryModel, isAwaited, statusText } from '../play/model.js';
import type { Action } from '../play/rulebook/moves.js';
import { actionOf } from '../play/rulebook/rulebook.js';
import { applyEdit, type Edit } from '../rules/edits.js';
import { MAX_ROOMS, type Plan, unusedCount } from '../rules/plan.js';
import type { HouseInProgress } from './model.js';
import { Builder, useBuildModel, ViolationList } from './page.js';
import { briefingModel, finishedModel, finishingModel, houseAfter, houseInProgress } from './turn.model.js';
import { TURN_WORDS } from './turn.words.js';
import { BUILDER_WORDS, EDITOR_WORDS } from './words.js';

// The building on the pages: a builder's briefing, editor and last look, and what those who wait see.

function useOwnHouse({ own, pending, view, lang }: SeatPage): HouseInProgress {
  const moves = pending.flatMap((request) => (request.type === 'play' ? request.moves : []));
  const plan = useStable(houseAfter(moves, view, own));
  return { ...houseInProgress(view, own, plan, lang), earlier: useStable(own.earlier) };
}

interface FinishingProps {
  readonly page: SeatPage;
  readonly house: Plan;
  readonly onClose: () => void;
}

function Finishing({ page, house, onClose }: FinishingProps): VNode {
  const { view, own, lang } = page;
  const [leftOver, setLeftOver] = useState(unusedCount(house));
  const model = finishingModel(view, own, house, lang);
  const { violations, problem, doors, inHand, asksForLeftOver, finish, isFinishAdvised } = model;
  const handIn = (action: Action): void => {
    onClose();
    // A count takes the place of any tiles that were named as left over.
    const isNewCount = asksForLeftOver && (house.unused === null || leftOver !== unusedCount(house));
    page.play(...(isNewCount ? [{ move: 'unused', count: leftOver } as const] : []), action);
  };
  return (
    <Dialog title={model.title} onClose={onClose}>
      {problem && <p class="problem">{problem}</p>}
      {doors && <p>{doors}</p>}
      {asksForLeftOver ? (
        <Stepper
          label={TURN_WORDS[lang].leftOver}
          value={leftOver}
          least={0}
          most={MAX_ROOMS}
          lang={lang}
          onChange={setLeftOver}
        />
      ) : (
        inHand && <p>{inHand}</p>
      )}
      <div class="buttons">
        <Button variant={isFinishAdvised ? 'normal' : 'primary'} onPress={onClose}>
          {capitalised(model.goBack)}
        </Button>
        {finish && (
          <Button variant={isFinishAdvised ? 'primary' : 'normal'} onPress={() => handIn(finish.action)}>
            {capitalised(finish.label)}
          </Button>
        )}
      </div>
      {problem && <ViolationList violations={violations} lang={lang} />}
    </Dialog>
  );
}

function AtWork(page: SeatPage): VNode {
  const { view, own, lang } = page;
  const house = useOwnHouse(page);
  const [isFinishing, setFinishing] = useState(false);
  const isHurried = view.hourglass !== null;
  useVibration(isHurried);
  const onEdit = (edit: Edit): void => {
    if (applyEdit(house.plan, edit).ok) page.play(actionOf(edit, house.plan));
  };
  return (
    <>
      <Builder
        house={house}
        header={() => (
          <Header page={page}>
            <BuilderClock page={page} seat={own.seat} />
          </Header>
        )}
        wishedItems={view.wishedItems}
        onEdit={onEdit}
        onUndo={page.undo}
        onRedo={page.redo}
        onDone={() => setFinishing(true)}
      />
      {(isHurried || house.isFrozen) && (
        <p key={house.isFrozen} class="toast problem passing" role="alert">
          {house.isFrozen ? EDITOR_WORDS[lang].frozen : TURN_WORDS[lang].hurried}
        </p>
      )}
      {isFinishing && !page.isPaused && (
        <Finishing page={page} house={house.plan} onClose={() => setFinishing(false)} />
      )}
    </>
  );
}

function Hurry(page: Page): VNode | null {
  const { view, lang, now } = page;
  const hurry = hurryModel(view, lang);
  if (hurry === undefined) return null;
  return view.hourglass === null ? (
    <>
      <p class="lead">{hurry.text}</p>
      {hurry.turnHourglass && (
        <ActionButton page={page} offer={hurry.turnHourglass} variant="primary" icon="hourglass" />
      )}
      {hurry.goOnWithout?.map((offer) => (
        <ActionButton key={offer.label} page={page} offer={offer} />
      ))}
    </>
  ) : (
    <div class="under-hourglass">
      <Hourglass deadline={view.hourglass} now={now} />
      <p>{hurry.text}</p>
    </div>
  );
}

function Finished(page: SeatPage): VNode {
  const { view, own, lang } = page;
  const { plan } = useBuildModel(useOwnHouse(page));
  const { status, violations } = finishedModel(view, own, plan, lang);
  const bottom = (
    <>
      {!isAwaited(view, own.seat) && <Hurry {...page} />}
      {page.undo && <Button onPress={page.undo}>{capitalised(BUILDER_WORDS[lang].keepBuilding)}</Button>}
    </>
  );
  return (
    <PageFrame page={page} name="waiting" top={<StatusLine>{status}</StatusLine>} bottom={bottom}>
      <div class="framed">
        <HouseArt plan={plan} violations={violations} lang={lang} />
      </div>
      {violations.length > 0 && (
        <div class="card">
          <ViolationList violations={violations} lang={lang} />
        </div>
      )}
      <Players page={page} />
    </PageFrame>
  );
}

/** A seat while the houses are built or mended. */
export function Building(page: SeatPage): VNode {
  const { view, own, lang, pending } = page;
  const { status, isFrozen } = itemAt(view.seats, own.seat);
  const isHandedIn = pending.some((request) => request.type === 'play' && request.moves.at(-1)?.move === 'done');
  const { sentences, begin } = briefingModel(view, own, lang);
  useVibration(status === 'called');
  if (status === 'idle' || isHandedIn) return <Finished {...page} />;
  if (status === 'working' || isFrozen || sentences.length === 0) return <AtWork {...page} />;
  return (
    <PageFrame page={page} name="notice">
      <section class="card stack">
        {sentences.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {view.hourglass !== null && <BuilderClock page={page} seat={own.seat} />}
        <ActionButton page={page} offer={begin} variant="primary" />
      </section>
    </PageFrame>
  );
}

/** The houses stay secret, so the TV shows how far each has come, and what all may look up. */
export function BuildingTable(page: Page): VNode {
  const { view, lang } = page;
  const bottom = (
    <>
      <Hurry {...page} />
      <Players page={page} />
    </>
  );
  return (
    <PageFrame
      page={page}
      name="building-table"
      top={<StatusLine>{statusText(view, lang)}</StatusLine>}
      bottom={bottom}
    >
      <ClientCards view={view} lang={lang} />
      <section class="card stack">
        <GeneralLines view={view} lang={lang} />
      </section>
    </PageFrame>
  );
}
