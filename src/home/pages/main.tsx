import { startPages } from '../../browser/shell.js';
import './pieces.css';
import './frame.css';
import './scenes.css';
import './draft/draft.css';
import './builder/builder.css';
import './box/box.css';
import './ending/ending.css';
import { Emblem } from './art.js';
import { Game } from './game.js';
import type { HomePages } from './page.js';

startPages<HomePages>({ title: { en: 'Home Designers', cs: 'Home Designers' }, Emblem, Phone: Game, Table: Game });
