import { fileTypeOf } from '../../shared/json/schema.js';
import { planFile, tableFile } from './plan-schema.js';
import { setFile } from './set.js';

// The clean form of our files, for the library's users. Import only types from here: see `fileTypeOf`.

const plan = fileTypeOf(planFile);
const table = fileTypeOf(tableFile);
const set = fileTypeOf(setFile);

export type PlanFile = typeof plan;
export type TableFile = typeof table;
export type SetFile = typeof set;
