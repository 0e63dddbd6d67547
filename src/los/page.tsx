import { startPages } from '../platform/browser/shell.js';
import { poseDrawing } from './art/cards.js';
import { Art } from './art/page.js';
import type { LosPages } from './play/controls.js';
import { PhonePage } from './play/phone.js';
import { TablePage } from './play/tv.js';

startPages<LosPages>({
  title: { en: 'Já jsem los', cs: 'Já jsem los' },
  Emblem: () => <Art drawing={poseDrawing({ left: 'BU', right: 'BU' })} />,
  Phone: PhonePage,
  Table: TablePage,
});
