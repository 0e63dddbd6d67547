import type { Holds, SameKeys } from '../../shared/json/file.js';
import type { RecordFile, RoundFile } from './file-types.js';
import type { RecordFields, RoundFields } from './record.js';

/** A key that is added to the schema does not compile until the library's type has it too. */
export type Checked = [Holds<SameKeys<RecordFile, RecordFields>>, Holds<SameKeys<RoundFile, RoundFields>>];
