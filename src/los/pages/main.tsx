import { startPages } from '../../browser/shell.js';
import { poseDrawing } from '../views/vector/cards.js';
import { Art } from './art.js';
import type { LosPages } from './props.js';
import { PhonePage } from './remote/remote.js';
import { TablePage } from './table/table.js';

startPages<LosPages>({
  title: { en: 'Já jsem los', cs: 'Já jsem los' },
  Emblem: () => <Art drawing={poseDrawing({ left: 'BU', right: 'BU' })} />,
  Phone: PhonePage,
  Table: TablePage,
});
