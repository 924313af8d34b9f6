import { expect, it } from 'vitest';
import { Random } from '../design/random';
import {
  groupCases,
  insertCases,
  moveCases,
  removeCases,
  repeatedCases,
  slotBeside,
  slotOf,
  sortCases,
  updateCase,
} from './arrange';
import { journalEntry, replayJournal } from './journal';
import { casesOf } from './suite';

const caseOf = (id) => ({ id, board: id % 3 });
const suiteOf = (...tests) => ({
  puzzle: 'eight',
  format: 'poj',
  tests: tests.map((ids) => ({ name: '', cases: ids.map(caseOf) })),
});
const idsOf = ({ tests }) => tests.map(({ cases }) => cases.map(({ id }) => id));
const suite = suiteOf([1, 2, 3], [4, 5]);

it('moves cases within and between tests, and drops a test left empty', () => {
  expect(idsOf(moveCases(suite, new Set([1]), { test: 0, index: 2 }))).toEqual([
    [2, 1, 3],
    [4, 5],
  ]);
  expect(idsOf(moveCases(suite, new Set([4, 5]), { test: 0, index: 1 }))).toEqual([
    [1, 4, 5, 2, 3],
  ]);
  expect(idsOf(groupCases(suite, new Set([2, 4])))).toEqual([[1, 3], [5], [2, 4]]);
});

it('steps cases across the edge of a test, but not off the suite', () => {
  const stepped = (id, step) =>
    idsOf(moveCases(suite, new Set([id]), slotBeside(suite, new Set([id]), step)));
  expect(stepped(2, 1)).toEqual([
    [1, 3, 2],
    [4, 5],
  ]);
  expect(stepped(3, 1)).toEqual([
    [1, 2],
    [3, 4, 5],
  ]);
  expect(stepped(4, -1)).toEqual([[1, 2, 3, 4], [5]]);
  expect(slotBeside(suite, new Set([1]), -1)).toBeUndefined();
});

it('sorts within tests, or the tests where each is one case', () => {
  const descending = (a, b) => b.id - a.id;
  expect(idsOf(sortCases(suite, descending))).toEqual([
    [3, 2, 1],
    [5, 4],
  ]);
  expect(idsOf(sortCases(suiteOf([1], [2]), descending))).toEqual([[2], [1]]);
});

it('finds the later of equal cases', () => {
  expect(repeatedCases(casesOf(suite), String).map(({ id }) => id)).toEqual([4, 5]);
});

it('replays a journal of random edits, wherever a crash cuts its last line', () => {
  const random = new Random(1);
  const withoutIds = (open) =>
    JSON.parse(JSON.stringify(open, (key, value) => (key === 'id' ? undefined : value)));
  let now = suite;
  let journal = journalEntry(undefined, now);
  for (let id = 6; id < 200; id++) {
    const some = random.pick(casesOf(now))?.id;
    const edits = [
      () => insertCases(now, [caseOf(id)], slotOf(now, some)),
      () => updateCase(now, slotOf(now, some), { note: `${id}\n` }),
      () => groupCases(now, new Set([some])),
      () => removeCases(now, new Set([some])),
    ];
    const next = (some ? random.pick(edits) : edits[0])();
    const entry = journalEntry(now, next);
    expect(replayJournal(journal + entry.slice(0, random.integer(0, entry.length - 1)))).toEqual(
      withoutIds(now),
    );
    [now, journal] = [next, journal + entry];
  }
  expect(replayJournal(journal)).toEqual(withoutIds(now));
});

// Unsaved work has to outlast an upgrade, like a suite file.
it('replays a journal that version 1 wrote', () => {
  const journal = [
    '{"cases":[{"board":{"farmer":5,"cow":17},"id":7}],"outline":{"puzzle":"catch-that-cow","format":"poj","tests":[{"name":"a","ids":[7]}]}}\n',
    '{"cases":[{"board":{"farmer":6,"cow":17},"name":"b","id":7}]}\n',
  ];
  expect(replayJournal(journal.join(''))).toEqual({
    puzzle: 'catch-that-cow',
    format: 'poj',
    tests: [{ name: 'a', cases: [{ board: { farmer: 6, cow: 17 }, name: 'b' }] }],
  });
});
