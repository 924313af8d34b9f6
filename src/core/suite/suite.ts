import type { Phrase } from '../locales/phrase';
import type { PuzzleId } from '../puzzles/ids';
import { sayReading } from '../text/phrases';

export const SUITE_EXTENSION = 'searchlight';

export const isSuiteName = (file: string): boolean =>
  file.toLowerCase().endsWith(`.${SUITE_EXTENSION}`);

export interface Case {
  readonly board: unknown;
  readonly name?: string;
  readonly note?: string;
  /** Typed text that does not read as a case yet; the board is the last one that did. */
  readonly typed?: string;
  /** The line of an `.out` or `.ans` file that came with the case, and the format that it is in. */
  readonly storedAnswer?: { readonly line: string; readonly format: string };
}

/** One input file, and one run of a program. */
export interface Test<Item extends Case = Case> {
  readonly name: string;
  readonly cases: readonly Item[];
}

export interface Suite {
  readonly puzzle: PuzzleId;
  readonly format: string;
  readonly tests: readonly Test[];
}

export function casesOf<Item extends Case>({ tests }: { tests: readonly Test<Item>[] }): Item[] {
  return tests.flatMap((test) => test.cases);
}

/** What a case is called in messages; `index` counts through the whole suite. */
export function nameOf({ name }: Case, index: number): Phrase | string {
  return name || sayReading('caseNumber', { number: index + 1 });
}
