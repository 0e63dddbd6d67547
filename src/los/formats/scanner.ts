import { fail, ok, type Result } from '../../engine/result.js';
import { PATTERNS, type Pattern } from '../rules/pose.js';
import type { CodeError } from './faults.js';

/** A slip and the offset of its letter. */
export interface ScanError {
  readonly slip: CodeError;
  readonly at: number;
}

const SPACE = /[\s\u200b]*/y;
/** Czech letters too, composed or not. */
export const LETTERS = /(?:[a-z\u00c0-\u024f]|[\u0300-\u036f]){1,40}/iy;

/** Walks through a typed code. Look-alike signs are swapped one for one, so offsets hold for the text as typed. */
export class Scanner {
  at = 0;
  private readonly text: string;

  constructor(typed: string) {
    this.text = typed.replace(/[\u2010-\u2015\u2212]/g, '-').replaceAll('×', 'x');
  }

  get isAtEnd(): boolean {
    return this.at >= this.text.length;
  }

  /** The next character, or an empty text at the end. */
  get next(): string {
    return [...this.text.slice(this.at, this.at + 2)][0] ?? '';
  }

  /** What a sticky pattern matches here, or an empty text. */
  peek(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0] ?? '';
  }

  take(pattern: RegExp): string {
    const found = this.peek(pattern);
    this.at += found.length;
    return found;
  }

  skipSpace(): void {
    this.take(SPACE);
  }

  fail(slip: CodeError, at = this.at): Result<never, ScanError> {
    return fail({ slip, at });
  }
}

/** Rozvětvený or kompaktní, nahoru or dolů; rovné or ohnuté, na vrcholu or na boku. R alone says too little. */
export const CZECH_HANDS: Readonly<Record<Pattern, string>> = {
  ...{ BU: 'RN', BD: 'RD', CU: 'KN', CD: 'KD', ST: 'RV', SS: 'RB', FT: 'OV', FS: 'OB' },
  ...{ xU: 'xN', xD: 'xD', xT: 'xV', xS: 'xB', Bx: 'Bx', Cx: 'Kx', Sx: 'Sx', Fx: 'Ox' },
};

/** The hand that two letters stand for, in either language. */
export function patternOf(typed: string): Pattern | undefined {
  const letters = typed.toUpperCase();
  return PATTERNS.find((known) => known.toUpperCase() === letters || CZECH_HANDS[known].toUpperCase() === letters);
}

/** Two letters, or null for `_`. */
export function scanHand(scanner: Scanner): Result<Pattern | null, ScanError> {
  if (scanner.take(/_/y)) return ok(null);
  if (scanner.isAtEnd) return scanner.fail({ code: 'hand-missing' });
  if (scanner.peek(/rx/iy)) return scanner.fail({ code: 'either-animal' });
  const form = scanner
    .take(/[bcsfxrko]/iy)
    .toUpperCase()
    .replace('X', 'x');
  if (form === '') return scanner.fail({ code: 'form', found: scanner.next });
  const pattern = patternOf(form + scanner.next);
  if (pattern === undefined) return scanner.fail({ code: 'place', found: scanner.next, form });
  scanner.at++;
  return ok(pattern);
}
