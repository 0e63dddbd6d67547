import type { VNode } from 'preact';
import type { PageProps } from '../platform/browser/page.js';
import { startPages } from '../platform/browser/shell.js';
import { moveJson } from './play/rulebook/moves.js';
import './art/page.css';
import './play/page.css';
import './family/page.css';
import './draft/page.css';
import './build/page.css';
import './box/page.css';
import './results/page.css';
import './practice/page.css';
import { Emblem } from './art/page.js';
import type { HomePages } from './play/frame.js';
import { describeMove } from './play/model.js';
import { Game } from './play/page.js';
import { PracticePage, type PracticePages } from './practice/page.js';
import { isOwnMove } from './practice/rulebook.js';

// One page serves a game and a practice, and the view tells which.

type Either = HomePages | PracticePages;

function Page(props: PageProps<Either>): VNode {
  return 'best' in props.view ? (
    <PracticePage {...(props as PageProps<PracticePages>)} />
  ) : (
    <Game {...(props as PageProps<HomePages>)} />
  );
}

startPages<Either>({
  Emblem,
  moveJson: (move) => (isOwnMove(move) ? move : moveJson(move)),
  describeMove: (move, view, lang) => (isOwnMove(move) || 'best' in view ? undefined : describeMove(move, view, lang)),
  Phone: Page,
  Table: Page,
});
