import type { Holds, SameKeys } from '../../shared/json/file.js';
import type { Filter } from '../rules/filters.js';
import type { HouseFile, PlanFile, TableFile, TileJson, WishJson } from './file-types.js';
import type { HouseFields, PlanFields, TableFields } from './plan-schema.js';
import type { TileFields } from './tile.js';

/** A key that is added to a schema does not compile until the library's type has it too. */
export type Checked = [
  Holds<SameKeys<PlanFile, PlanFields>>,
  Holds<SameKeys<TableFile, TableFields>>,
  Holds<SameKeys<HouseFile, HouseFields>>,
  Holds<SameKeys<TileJson, TileFields>>,
  Holds<Filter extends keyof WishJson ? true : false>,
];
