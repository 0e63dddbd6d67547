import type { VNode } from 'preact';
import type { Language } from '../../../engine/language.js';
import { tileSummary } from '../../build/words.js';
import type { DraftTurn } from '../../referee/play/state.js';
import { DRAFT_WORDS } from '../../words/draft.js';
import { PAGE_WORDS } from '../../words/pages.js';
import { PLAY_WORDS } from '../../words/play.js';
import { PageFrame, StatusLine } from '../frame.js';
import { awaitedNames, nameAt, type Page } from '../page.js';
import { Players } from '../players.js';
import { reverseText, Supply } from './piles.js';

function turnText(turn: DraftTurn, name: string, lang: Language): string {
  const { take, pass } = DRAFT_WORDS[lang].turns;
  if (turn.move === 'pass') return pass(name);
  if (turn.move === 'salvage') return take(name, tileSummary(turn.tile, lang));
  return take(name, turn.tile ? tileSummary(turn.tile, lang) : reverseText(turn.pile, lang));
}

/** The last round of turns, and whoever has put a seen tile back. */
export function Turns({ view, extras, lang }: Page): VNode {
  const takenBack = extras.takenBack.flatMap((count, seat) => (count > 0 ? `${nameAt(view, seat)} ${count}×` : []));
  return (
    <ul class="turns aside">
      {view.turns.slice(-view.seats.length).map((turn, index) => (
        <li key={index}>{turnText(turn, nameAt(view, turn.seat), lang)}</li>
      ))}
      {takenBack.length > 0 && <li>{PLAY_WORDS[lang].takenBack(takenBack.join(', '))}</li>}
    </ul>
  );
}

export function DraftTable(page: Page): VNode {
  const { view, lang } = page;
  const words = PAGE_WORDS[lang];
  const call = view.phase === 'discards' ? words.allDiscard : words.picking(awaitedNames(view).join());
  return (
    <PageFrame page={page} name="draft-table" top={<StatusLine>{call}</StatusLine>} bottom={<Players page={page} />}>
      <Supply view={view} lang={lang} />
      <Turns {...page} />
    </PageFrame>
  );
}
