// All that is exported here is promised to stay, so there is little of it. Results are the commands' JSON.

export type { FileOptions, Input } from './common/library.js';
export { checkPlan, type PlanOptions, type PlanResult, scoreTable, type TableResult } from './home/library.js';
export { type GameResult, type PoseOptions, type PoseResult, replayGame, scorePose } from './los/library.js';
