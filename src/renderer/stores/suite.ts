import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Ticket } from '@core/protocol/bridge';
import { isSameBoard } from '@core/puzzle';
import { formatOf } from '@core/puzzles/catalog';
import { PUZZLE_IDS } from '@core/puzzles/ids';
import { appendTests, insertCases, slotOf, updateCase } from '@core/suite/arrange';
import type { OpenCase, OpenSuite } from '@core/suite/journal';
import { casesOf, type Case, type Suite, type Test } from '@core/suite/suite';
import { puzzleOf, viewOf } from '../boards/catalog';
import { useHistory } from './history';

/** What undo brings back: the suite, and what was selected in it. */
interface Snapshot {
  readonly suite: OpenSuite;
  readonly currentId?: number;
  readonly selected: ReadonlySet<number>;
}

export interface Origin {
  readonly title: string;
  /** The suite file that Save writes to. */
  readonly file?: Ticket;
}

const NOTHING: OpenSuite = { puzzle: PUZZLE_IDS[0], format: '', tests: [] };
/** A step holds a list of all cases, so a huge suite keeps fewer steps. */
const CASES_IN_HISTORY = 10_000_000;

let lastId = 0;
const withIds = (cases: readonly Case[]): OpenCase[] =>
  cases.map((item) => ({ ...item, id: ++lastId }));
const testsWithIds = (tests: readonly Test[]): Test<OpenCase>[] =>
  tests.map(({ name, cases }) => ({ name, cases: withIds(cases) }));

/** The open suite: its cases, the selection, and undo. Everything in it is immutable. */
export const useSuite = defineStore('suite', () => {
  const snapshot = shallowRef<Snapshot>({ suite: NOTHING, selected: new Set() });
  const saved = shallowRef<OpenSuite | undefined>(NOTHING);
  const origin = shallowRef<Origin>({ title: '' });
  /** Changes each time that another suite is opened. */
  const opening = shallowRef(0);

  const suite = computed(() => snapshot.value.suite);
  const isOpen = computed(() => suite.value !== NOTHING);
  const isChanged = computed(() => suite.value !== saved.value);
  const puzzle = computed(() => puzzleOf(suite.value.puzzle));
  const view = computed(() => viewOf(suite.value.puzzle));
  const format = computed(() => formatOf(puzzle.value, suite.value.format || undefined));
  const cases = computed(() => casesOf(suite.value));
  const selected = computed(() => snapshot.value.selected);
  const slot = computed(() => slotOf(suite.value, snapshot.value.currentId));
  const current = computed(
    () => slot.value && suite.value.tests[slot.value.test].cases[slot.value.index],
  );
  const currentIndex = computed(() => (current.value ? cases.value.indexOf(current.value) : -1));
  /** The current case's board, which may be a draft. */
  const board = computed(() => current.value?.board);
  const lacks = computed(() => (board.value === undefined ? [] : puzzle.value.lacks(board.value)));

  const history = useHistory(snapshot, () =>
    Math.ceil(CASES_IN_HISTORY / (cases.value.length + 1000)),
  );

  const selecting = (chosen: readonly OpenCase[]): Omit<Snapshot, 'suite'> => ({
    currentId: chosen.at(0)?.id,
    selected: new Set(chosen.map(({ id }) => id)),
  });

  /** Replaces the suite; with nothing, closes it. Ask `useRecovery().leave()` first. */
  function open(next?: Suite, from: Origin = { title: '' }, { isSaved = true } = {}): void {
    const opened = next ? { ...next, tests: testsWithIds(next.tests) } : NOTHING;
    history.clear();
    snapshot.value = { suite: opened, ...selecting(casesOf(opened).slice(0, 1)) };
    saved.value = isSaved ? opened : undefined;
    origin.value = from;
    opening.value++;
  }

  function select(
    currentId: number | undefined,
    ids: Iterable<number> = currentId ? [currentId] : [],
  ): void {
    snapshot.value = { suite: suite.value, currentId, selected: new Set(ids) };
  }

  /** One step of undo, unless it continues a gesture. */
  function change(
    next: OpenSuite,
    { select, gesture }: { select?: readonly OpenCase[]; gesture?: object } = {},
  ): void {
    history.record({ ...snapshot.value, suite: next, ...(select && selecting(select)) }, gesture);
  }

  function updateCurrent(fields: Partial<Case>, gesture?: object): void {
    if (slot.value) change(updateCase(suite.value, slot.value, fields), { gesture });
  }

  function setBoard(next: unknown, gesture?: object): void {
    if (isSameBoard(next, board.value)) return;
    updateCurrent({ board: next, typed: undefined, storedAnswer: undefined }, gesture);
  }

  /** Adds cases after the current one, and selects them. */
  function addCases(added: readonly Case[]): OpenCase[] {
    const select = withIds(added);
    const after = slot.value && { ...slot.value, index: slot.value.index + 1 };
    change(insertCases(suite.value, select, after), { select });
    return select;
  }

  /** Adds tests at the end, and opens the first of their cases. */
  function addTests(added: readonly Test[]): OpenCase[] {
    const tests = testsWithIds(added);
    const items = casesOf({ tests });
    change(appendTests(suite.value, tests), { select: items.slice(0, 1) });
    return items;
  }

  function markSaved(written: OpenSuite, to: Origin): void {
    saved.value = written;
    origin.value = to;
  }

  const { canUndo, canRedo, undo, redo, abandon } = history;
  return {
    ...{ suite, origin, opening, isOpen, isChanged, puzzle, view, format, cases },
    ...{ selected, slot, current, currentIndex, board, lacks, canUndo, canRedo },
    ...{ open, select, change, updateCurrent, setBoard, addCases, addTests, markSaved },
    ...{ undo, redo, abandon },
  };
});
