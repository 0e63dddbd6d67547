// All that is exported here is promised to stay, so there is little of it. Results are the commands' JSON.

export type { PlanFile, SetFile, TableFile } from './home/formats/file-types.js';
export {
  type BestHouseOptions,
  type BestHouseResult,
  type BotsOptions,
  type BotsResult,
  bestHouse,
  checkPlan,
  type DrawingResult,
  drawPlan,
  homeStandings,
  type PlanOptions,
  type PlanResult,
  playBots,
  scoreTable,
  standardSet,
  type TableResult,
} from './home/library.js';
export type { RecordFile } from './los/formats/file-types.js';
export {
  type DealOptions,
  type DealResult,
  dealRound,
  type GameResult,
  losStandings,
  type PoseOptions,
  type PoseResult,
  replayGame,
  scorePose,
} from './los/library.js';
export type { ClubOptions, FileOptions, Input, StandingsOptions, StandingsResult } from './shared/library.js';
