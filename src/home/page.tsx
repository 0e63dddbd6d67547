import { startPages } from '../platform/browser/shell.js';
import './pages/pieces.css';
import './pages/frame.css';
import './pages/scenes.css';
import './pages/draft/draft.css';
import './build/page.css';
import './box/page.css';
import './pages/ending/ending.css';
import { Emblem } from './pages/art.js';
import { Game } from './pages/game.js';
import type { HomePages } from './pages/page.js';

startPages<HomePages>({ title: { en: 'Home Designers', cs: 'Home Designers' }, Emblem, Phone: Game, Table: Game });
