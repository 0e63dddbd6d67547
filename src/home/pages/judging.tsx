import type { VNode } from 'preact';
import { capitalised } from '../../shared/text/grammar.js';
import { EDITOR_WORDS } from '../build/words.js';
import { PLAY_WORDS } from '../words/play.js';
import { LINE_TITLES } from '../words/reasons.js';
import { wishText } from '../words/wishes.js';
import { HouseArt } from './art.js';
import { ClientBand } from './client-cards.js';
import { Button, PageFrame, StatusLine } from './frame.js';
import { nameAt, type Page } from './page.js';

/** A wish that only the players can judge. Anyone gives the table's answer. */
export function Judging(page: Page): VNode | null {
  const { view, lang, play, isBusy } = page;
  if (view.question === null) return null;
  const { seat, line, house } = view.question;
  const { yes, no } = EDITOR_WORDS[lang].keys;
  const answers = [false, true].map((holds) => (
    <Button
      key={holds}
      icon={holds ? 'check' : 'close'}
      onPress={!isBusy && (() => play({ move: 'judge', seat, line: line.id, holds }))}
    >
      {holds ? yes : no}
    </Button>
  ));
  return (
    <PageFrame
      page={page}
      name="judging"
      top={<StatusLine>{PLAY_WORDS[lang].judge(nameAt(view, seat))}</StatusLine>}
      bottom={answers}
    >
      <section class="client">
        <ClientBand client={line.client} lang={lang} />
        <h2>{capitalised(`${line.isDislike ? `${LINE_TITLES[lang].dislike}: ` : ''}${wishText(line.wish, lang)}`)}</h2>
      </section>
      <div class="framed">
        <HouseArt plan={house} lang={lang} />
      </div>
    </PageFrame>
  );
}
