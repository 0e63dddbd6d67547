import { planExpect, tableExpect } from './home/check/expectations.js';
import { planFile, tableFile } from './home/formats/plan-schema.js';
import { setFile } from './home/formats/set.js';
import { RECORD_SCHEMA } from './los/formats/record.js';
import { EXPECT_SCHEMA } from './los/replay/model.js';
import { jsonSchemaOf } from './shared/json/schema.js';

/** The JSON Schemas that the build writes to `schemas/`, by file name. */
export const SCHEMAS: Readonly<Record<string, object>> = {
  'los-game.schema.json': jsonSchemaOf('A game record of Já jsem los', RECORD_SCHEMA, EXPECT_SCHEMA),
  'home-plan.schema.json': jsonSchemaOf('A plan of Home Designers', planFile, planExpect),
  'home-table.schema.json': jsonSchemaOf('A table of Home Designers', tableFile, tableExpect),
  'home-set.schema.json': jsonSchemaOf('A set of tiles, clients and plots for Home Designers', setFile),
};
