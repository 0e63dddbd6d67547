import type { AnyFile } from '../../shared/json/file.js';

// The clean form of a record, for the library's users. `file-types-check.ts` holds it to the schema.

interface Changes {
  leave?: readonly string[];
  join?: readonly string[];
}

export interface RoundFile extends Changes {
  /** The player on whom the narrator bet. */
  bet?: string;
  /** The tops of the piles, as in "BU/_:+3 xD/xD:+1 MOOSE:x2 HUNTER". */
  cards: string | readonly string[];
  /** By player: "BU/CD", "ST/FS+T" or "bush". */
  poses: Readonly<Record<string, string>>;
}

export interface RecordFile extends AnyFile {
  format?: 'los-game/1';
  /** In the order in which they narrate. */
  players: readonly string[];
  /** As in "2026-03-14". */
  date?: string;
  variant?: 'basic' | 'full' | 'first';
  turns?: number;
  narrator?: boolean;
  start?: Readonly<Record<string, { moose?: number; rabbit?: number }>>;
  rounds: readonly RoundFile[];
  next?: Changes;
  ended?: boolean;
  play?: Readonly<Record<string, unknown>>;
}
