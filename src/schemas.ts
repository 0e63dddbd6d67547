import { planExpect, tableExpect } from './home/check/expectations.js';
import { planFile, tableFile } from './home/formats/plan-schema.js';
import { setFile } from './home/formats/set.js';
import { CLUB_SECTION } from './home/league/club.js';
import { RECORD_SCHEMA } from './los/formats/record.js';
import { ROUND_FILE_SCHEMA } from './los/formats/round-file.js';
import { EXPECT_SCHEMA } from './los/replay/model.js';
import { ROUND_EXPECT_SCHEMA } from './los/score/fixture.js';
import { jsonSchemaOf } from './shared/json/schema.js';
import { clubSchema } from './shared/league/club.js';

/** The JSON Schemas that the build writes to `schemas/`, by file name. */
export const SCHEMAS: Readonly<Record<string, object>> = {
  'los-game.schema.json': jsonSchemaOf('A game record of Já jsem los', RECORD_SCHEMA, EXPECT_SCHEMA),
  'los-round.schema.json': {
    ...jsonSchemaOf('A round of Já jsem los', ROUND_FILE_SCHEMA, ROUND_EXPECT_SCHEMA),
    oneOf: [{ required: ['pose'] }, { required: ['poses'] }],
  },
  'home-plan.schema.json': jsonSchemaOf('A plan of Home Designers', planFile, planExpect),
  'home-table.schema.json': jsonSchemaOf('A table of Home Designers', tableFile, tableExpect),
  'home-set.schema.json': jsonSchemaOf('A set of tiles, clients and plots for Home Designers', setFile),
  'club.schema.json': jsonSchemaOf('A club and its league', clubSchema({ home: CLUB_SECTION.keys, los: {} })),
};
