import type { DiagnosticJson } from '../../shared/json/diagnostics.js';
import type { JsonObject } from '../../shared/json/parse.js';
import type { RuleChanges } from '../rules/house-rules.js';
import type { Violation } from '../rules/legality.js';
import type { Variant } from '../rules/plan.js';
import type { LineId } from '../rules/scoring.js';

// What `home check` and `home score` print with `--json`, and the library returns.

export interface LineJson {
  readonly id: LineId;
  /** Null while pending. */
  readonly points: number | null;
  readonly why: string;
}

export interface ViolationJson extends DiagnosticJson {
  readonly code: Violation['code'];
  readonly rooms: readonly string[];
}

export interface HouseJson {
  readonly file: string;
  readonly game: string | null;
  readonly date: string | null;
  readonly player: string;
  readonly variant: Variant;
  /** The house rules that it was judged by, as a file spells them: `{}` for the literal ones. */
  readonly rules: RuleChanges;
  readonly status: 'legal' | 'illegal';
  /** Present only on a forfeited house. */
  readonly forfeited?: boolean | undefined;
  readonly perimeter: number | null;
  readonly total: number | null;
  readonly pending: readonly LineId[];
  readonly doors: readonly (readonly [string, string])[];
  /** The plan listed no doors, so the referee chose these. */
  readonly doorsPlaced: boolean;
  readonly lines: readonly LineJson[];
  readonly violations: readonly ViolationJson[];
  readonly warnings: readonly DiagnosticJson[];
  readonly meta?: JsonObject | undefined;
}

export interface TableJson {
  readonly files: readonly string[];
  readonly game: string | null;
  readonly date: string | null;
  readonly rules: RuleChanges;
  readonly status: 'legal' | 'illegal';
  readonly houses: readonly (HouseJson & { readonly place: number | null })[];
  readonly meta?: JsonObject | undefined;
}
