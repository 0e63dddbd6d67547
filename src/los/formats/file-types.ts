import { fileTypeOf } from '../../shared/json/schema.js';
import { RECORD_SCHEMA } from './record.js';

// The clean form of a record, for the library's users. Import only types from here: see `fileTypeOf`.

const record = fileTypeOf(RECORD_SCHEMA);

export type RecordFile = typeof record;
