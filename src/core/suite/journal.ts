import type { PuzzleId } from '../puzzles/ids';
import type { Case, Suite, Test } from './suite';

/** In the window each case has an id, which stays the same while the case is edited or moved. */
export interface OpenCase extends Case {
  readonly id: number;
}

export interface OpenSuite extends Suite {
  readonly tests: readonly Test<OpenCase>[];
}

interface Outline {
  readonly puzzle: PuzzleId;
  readonly format: string;
  readonly tests: readonly { readonly name: string; readonly ids: readonly number[] }[];
}

/** One line of a journal: the cases that changed, and the outline if it did. */
interface Entry {
  readonly cases: readonly OpenCase[];
  readonly outline?: Outline;
}

function haveOneOutline(a: OpenSuite, b: OpenSuite): boolean {
  const isSame = ({ name, cases }: Test<OpenCase>, other: Test<OpenCase>): boolean =>
    name === other.name &&
    cases.length === other.cases.length &&
    cases.every(({ id }, index) => id === other.cases[index].id);
  return (
    a.format === b.format &&
    a.tests.length === b.tests.length &&
    a.tests.every((test, index) => isSame(test, b.tests[index]))
  );
}

/** The line that brings a journal from `before` to `after`; its size follows the change's. */
export function journalEntry(before: OpenSuite | undefined, after: OpenSuite): string {
  const known = new Set(before?.tests.flatMap(({ cases }) => cases));
  const cases = after.tests.flatMap((test) => test.cases.filter((item) => !known.has(item)));
  const tests = (): Outline['tests'] =>
    after.tests.map((test) => ({ name: test.name, ids: test.cases.map(({ id }) => id) }));
  const outline =
    before && haveOneOutline(before, after) ? undefined : { ...after, tests: tests() };
  return `${JSON.stringify({ cases, outline } satisfies Entry)}\n`;
}

/** The suite after a journal's last whole line; a crash may have cut off the one after it. */
export function replayJournal(journal: string): Suite {
  const byId = new Map<number, Case>();
  let latest: Outline | undefined;
  for (const line of journal.split('\n').slice(0, -1)) {
    const { cases, outline } = JSON.parse(line) as Entry;
    for (const { id, ...item } of cases) byId.set(id, item);
    latest = outline ?? latest;
  }
  if (!latest) throw new Error('The journal is empty');
  const tests = latest.tests.map(({ name, ids }) => ({
    name,
    cases: ids.map((id) => byId.get(id) as Case),
  }));
  return { ...latest, tests };
}
