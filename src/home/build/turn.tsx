import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../engine/lists.js';
import { Dialog } from '../../platform/browser/controls.js';
import { withRoomNames } from '../art/room-names.js';
import { Stepper } from '../box/page.js';
import {
  BuilderClock,
  Button,
  Header,
  PageFrame,
  type SeatPage,
  useOwnHouse,
  useStable,
  useVibration,
} from '../play/frame.js';
import { actionOf, doneAction } from '../play/rulebook/rulebook.js';
import { clockText, PAGE_WORDS, PLAY_WORDS } from '../play/words.js';
import { applyEdit, type Edit } from '../rules/edits.js';
import { builtRooms, type Plan, unusedCount } from '../rules/plan.js';
import { houseStatus } from '../solver/unfinished.js';
import { isBeyondDoors } from './model.js';
import { Builder, ViolationList } from './page.js';
import { Waiting } from './waiting.js';
import { BUILDER_WORDS, EDITOR_WORDS } from './words.js';

const MOST_LEFT_OVER = 30;

/** What a builder has to know before the first tile. Most have nothing to be told, and just build. */
function briefingOf({ view, own, lang }: SeatPage): string[] {
  const [words, play] = [PAGE_WORDS[lang], PLAY_WORDS[lang]];
  const { timeLeft } = itemAt(view.seats, own.seat);
  const limit = builtRooms(own.house).length === 0 ? play.oneRoom : play.noMoreRooms;
  if (view.phase === 'mending') return [words.toMend, ...(own.roomLimit === null ? [] : [limit])];
  return [...(view.isBox ? [words.toEnter] : []), ...(timeLeft === null ? [] : [words.timeLimit(clockText(timeLeft))])];
}

interface FinishingProps {
  readonly page: SeatPage;
  readonly house: Plan;
  readonly onClose: () => void;
}

/** The last look at a house. An illegal one may be handed in once, to be mended later. */
function Finishing({ page, house, onClose }: FinishingProps): VNode {
  const { view, own, lang } = page;
  const [words, { finish }] = [PAGE_WORDS[lang], PLAY_WORDS[lang]];
  const [leftOver, setLeftOver] = useState(unusedCount(house));
  const { violations } = houseStatus(withRoomNames(house, lang), true, own.earlier);
  const [isLegal, isFull] = [violations.length === 0, view.variant === 'full'];
  const mayFinish = isLegal || view.phase === 'building';
  const { isFrozen } = itemAt(view.seats, own.seat);
  const isAsGoodAsItGets = isLegal || (isFrozen && isBeyondDoors(violations));
  const isCounted = view.isBox && isFull;
  const inHand = unusedCount(house);
  const handIn = (): void => {
    onClose();
    page.play(...(isCounted ? [{ move: 'unused', count: leftOver } as const] : []), doneAction(house));
  };
  return (
    <Dialog title={mayFinish ? finish.legal : BUILDER_WORDS[lang].yourHouse} onClose={onClose}>
      {!isLegal && <p class="problem">{mayFinish ? finish.illegal : words.toMend}</p>}
      {isLegal && isFull && house.doors === null && <p>{view.isBox ? words.checkDoorTokens : words.checkDoors}</p>}
      {!isCounted && inHand > 0 && <p>{finish.inHand(inHand)}</p>}
      {isCounted && mayFinish && (
        <Stepper
          label={words.leftOver}
          value={leftOver}
          least={0}
          most={MOST_LEFT_OVER}
          lang={lang}
          onChange={setLeftOver}
        />
      )}
      <div class="buttons">
        <Button isPrimary={!isAsGoodAsItGets} onPress={onClose}>
          {BUILDER_WORDS[lang][isFrozen ? 'backToDoors' : 'keepBuilding']}
        </Button>
        {mayFinish && (
          <Button isPrimary={isAsGoodAsItGets} onPress={handIn}>
            {EDITOR_WORDS[lang].keys.done}
          </Button>
        )}
      </div>
      {!isLegal && <ViolationList violations={violations} lang={lang} />}
    </Dialog>
  );
}

function AtWork(page: SeatPage): VNode {
  const { view, own, lang } = page;
  const seat = itemAt(view.seats, own.seat);
  const house = useOwnHouse(page);
  const earlier = useStable(own.earlier);
  const [isFinishing, setFinishing] = useState(false);
  const isHurried = view.hourglass !== null;
  useVibration(isHurried);
  const onEdit = (edit: Edit): void => {
    if (applyEdit(house, edit).ok) page.play(actionOf(edit, house));
  };
  return (
    <>
      <Builder
        house={{
          plan: house,
          lang,
          box: view.box ?? undefined,
          isBlind: view.variant === 'full',
          isFrozen: seat.isFrozen,
          earlier,
        }}
        header={
          <Header page={page}>
            <BuilderClock page={page} seat={seat} />
          </Header>
        }
        onEdit={onEdit}
        onUndo={page.undo}
        onRedo={page.redo}
        onDone={() => setFinishing(true)}
      />
      {(isHurried || seat.isFrozen) && (
        <p key={seat.isFrozen} class="toast problem passing" role="alert">
          {seat.isFrozen ? EDITOR_WORDS[lang].frozen : PAGE_WORDS[lang].hurried}
        </p>
      )}
      {isFinishing && !page.isPaused && <Finishing page={page} house={house} onClose={() => setFinishing(false)} />}
    </>
  );
}

/** A seat while the houses are built or mended. */
export function Building(page: SeatPage): VNode {
  const { view, own, lang, pending, play, isBusy } = page;
  const words = PAGE_WORDS[lang];
  const seat = itemAt(view.seats, own.seat);
  const isHandedIn = pending.some((request) => request.type === 'play' && request.moves.at(-1)?.move === 'done');
  const briefing = seat.status === 'called' && !seat.isFrozen ? briefingOf(page) : [];
  useVibration(seat.status === 'called');
  if (seat.status === 'idle' || isHandedIn) return <Waiting {...page} />;
  if (briefing.length === 0) return <AtWork {...page} />;
  return (
    <PageFrame page={page} name="notice">
      <section class="card stack">
        {briefing.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        <BuilderClock page={page} seat={seat} />
        <Button isPrimary onPress={!isBusy && (() => play({ move: 'begin' }))}>
          {seat.timeLeft === null ? words.begin : words.startClock}
        </Button>
      </section>
    </PageFrame>
  );
}
