import type { Slot } from '@core/suite/arrange';
import type { OpenSuite } from '@core/suite/journal';

/** A line of the list: a case, or with the index -1 the heading of a test. */
export interface Row extends Slot {
  /** The cases of the suite that come before it. */
  readonly casesBefore: number;
}

export interface Rows {
  readonly count: number;
  at(line: number): Row;
  lineOf(slot: Slot): number;
}

/** Finds lines by arithmetic, so a suite of any size costs the same. A lone test has no heading. */
export function rowsOf({ tests }: OpenSuite): Rows {
  const headings = tests.length > 1 ? 1 : 0;
  const starts = [0];
  for (const [index, { cases }] of tests.entries())
    starts.push(starts[index] + headings + cases.length);
  return {
    count: starts[tests.length],
    at(line) {
      const test = Math.max(0, starts.findIndex((start) => start > line) - 1);
      const index = line - starts[test] - headings;
      return { test, index, casesBefore: starts[test] - test * headings + Math.max(0, index) };
    },
    lineOf: ({ test, index }) => starts[test] + headings + index,
  };
}
