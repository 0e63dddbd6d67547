import { startPages } from '../platform/browser/shell.js';
import { moveJson } from './play/rulebook/moves.js';
import './art/page.css';
import './play/page.css';
import './family/page.css';
import './draft/page.css';
import './build/page.css';
import './box/page.css';
import './results/page.css';
import { Emblem } from './art/page.js';
import type { HomePages } from './play/frame.js';
import { describeMove } from './play/model.js';
import { Game } from './play/page.js';

startPages<HomePages>({
  Emblem,
  moveJson,
  describeMove,
  Phone: Game,
  Table: Game,
});
