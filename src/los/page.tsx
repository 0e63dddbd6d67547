import { startPages } from '../platform/browser/shell.js';
import { poseDrawing } from './art/cards.js';
import { Art } from './art/page.js';
import type { LosPages } from './play/controls.js';
import { describeMove } from './play/model.js';
import { PhonePage } from './play/phone.js';
import { TablePage } from './play/tv.js';

startPages<LosPages>({
  Emblem: () => <Art drawing={poseDrawing({ left: 'BU', right: 'BU' })} />,
  describeMove,
  Phone: PhonePage,
  Table: TablePage,
});
