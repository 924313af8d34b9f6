import type { OpenCase, OpenSuite } from './journal';
import type { Test } from './suite';

// Each function returns a new suite that shares what it leaves alone, so undo is the earlier suite.

type OpenTest = Test<OpenCase>;

/** A place between the cases of a test. */
export interface Slot {
  readonly test: number;
  readonly index: number;
}

const withTests = (suite: OpenSuite, tests: readonly OpenTest[]): OpenSuite => ({
  ...suite,
  tests,
});

function withCases(suite: OpenSuite, test: number, cases: readonly OpenCase[]): OpenSuite {
  return withTests(suite, suite.tests.with(test, { ...suite.tests[test], cases }));
}

const withoutEmptyTests = (suite: OpenSuite): OpenSuite =>
  withTests(
    suite,
    suite.tests.filter(({ cases }) => cases.length > 0),
  );

export function slotOf({ tests }: OpenSuite, id: number | undefined): Slot | undefined {
  for (let test = 0; test < tests.length; test++) {
    const index = tests[test].cases.findIndex((item) => item.id === id);
    if (index >= 0) return { test, index };
  }
  return undefined;
}

export function updateCase(
  suite: OpenSuite,
  { test, index }: Slot,
  change: Partial<OpenCase>,
): OpenSuite {
  const { cases } = suite.tests[test];
  return withCases(suite, test, cases.with(index, { ...cases[index], ...change }));
}

/** Without a slot, the cases go to the end. */
export function insertCases(suite: OpenSuite, added: readonly OpenCase[], slot?: Slot): OpenSuite {
  if (suite.tests.length === 0) return withTests(suite, [{ name: '', cases: added }]);
  const { test, index } = slot ?? { test: suite.tests.length - 1, index: Infinity };
  const { cases } = suite.tests[test];
  return withCases(suite, test, cases.slice(0, index).concat(added, cases.slice(index)));
}

export const appendTests = (suite: OpenSuite, tests: readonly OpenTest[]): OpenSuite =>
  withTests(suite, suite.tests.concat(tests));

export function renameTest(suite: OpenSuite, test: number, name: string): OpenSuite {
  return withTests(suite, suite.tests.with(test, { ...suite.tests[test], name }));
}

function takeOut(
  suite: OpenSuite,
  ids: ReadonlySet<number>,
): { rest: OpenSuite; taken: OpenCase[] } {
  const taken = suite.tests.flatMap(({ cases }) => cases.filter(({ id }) => ids.has(id)));
  const tests = suite.tests.map((test) => ({
    ...test,
    cases: test.cases.filter(({ id }) => !ids.has(id)),
  }));
  return { rest: withTests(suite, tests), taken };
}

export const removeCases = (suite: OpenSuite, ids: ReadonlySet<number>): OpenSuite =>
  withoutEmptyTests(takeOut(suite, ids).rest);

/** The slot counts the cases as they stand before the move. */
export function moveCases(
  suite: OpenSuite,
  ids: ReadonlySet<number>,
  { test, index }: Slot,
): OpenSuite {
  const stayingBefore = suite.tests[test].cases
    .slice(0, index)
    .filter(({ id }) => !ids.has(id)).length;
  const { rest, taken } = takeOut(suite, ids);
  return withoutEmptyTests(insertCases(rest, taken, { test, index: stayingBefore }));
}

/** The slot one step before the first of the cases or after the last, crossing into the next test. */
export function slotBeside(
  suite: OpenSuite,
  ids: ReadonlySet<number>,
  step: 1 | -1,
): Slot | undefined {
  const { taken } = takeOut(suite, ids);
  const edge = slotOf(suite, taken.at(step < 0 ? 0 : -1)?.id);
  if (!edge) return undefined;
  const index = edge.index + (step < 0 ? -1 : 2);
  if (index >= 0 && index <= suite.tests[edge.test].cases.length) return { test: edge.test, index };
  const test = edge.test + step;
  if (test < 0 || test >= suite.tests.length) return undefined;
  return { test, index: step < 0 ? suite.tests[test].cases.length : 0 };
}

export function groupCases(suite: OpenSuite, ids: ReadonlySet<number>): OpenSuite {
  const { rest, taken } = takeOut(suite, ids);
  return withoutEmptyTests(appendTests(rest, [{ name: '', cases: taken }]));
}

/** Sorts the cases of each test; where each test is one case, it sorts the tests. */
export function sortCases(
  suite: OpenSuite,
  compare: (a: OpenCase, b: OpenCase) => number,
): OpenSuite {
  if (suite.tests.every(({ cases }) => cases.length === 1)) {
    return withTests(
      suite,
      suite.tests.toSorted((a, b) => compare(a.cases[0], b.cases[0])),
    );
  }
  return withTests(
    suite,
    suite.tests.map((test) => ({ ...test, cases: test.cases.toSorted(compare) })),
  );
}

/** The cases whose key an earlier case has. */
export function repeatedCases(
  cases: readonly OpenCase[],
  keyOf: (board: unknown) => string,
): OpenCase[] {
  const seen = new Set<string>();
  return cases.filter(({ board }) => seen.size === seen.add(keyOf(board)).size);
}
