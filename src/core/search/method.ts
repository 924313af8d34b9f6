import type { Phrase } from '../locales/phrase';
import type { Pruning } from './problem';
import type { Search } from './search';

/** Each names an algorithm in `algorithms/`, and is what `--method` takes. */
export type MethodName =
  | 'bfs'
  | 'two-way-bfs'
  | 'dfs'
  | 'backtracking'
  | 'iterative-deepening'
  | 'uniform-cost'
  | 'a-star'
  | 'ida-star'
  | 'nested';

export type SwitchName =
  | 'dead-ends'
  | 'overshoot'
  | 'odd-counts'
  | 'crossed-pairs'
  | 'remember'
  | 'cut-longer'
  | 'deadlines'
  | 'skip-undo';

export type HeuristicName = 'manhattan' | 'misplaced' | 'linear-conflict' | 'digits';

/** What a method offers, as plain data. */
export interface MethodInfo {
  readonly name: MethodName;
  /** Each is on unless turned off. */
  readonly switches?: readonly SwitchName[];
  /** The first is the default. */
  readonly heuristics?: readonly HeuristicName[];
}

/** A method with all its options settled. */
export interface Setting {
  readonly method: MethodName;
  /** Those that are on. */
  readonly switches: readonly SwitchName[];
  readonly heuristic?: HeuristicName;
}

export interface Task<Board, State> {
  readonly board: Board;
  readonly from: State;
  readonly setting: Setting;
  readonly search: Search<State>;
}

/** A generic algorithm together with the problem that it is given. */
interface Method<Board = unknown, State = unknown> extends MethodInfo {
  /** The moves of the answer, or undefined where there is none. */
  run(task: Task<Board, State>): number[] | undefined;
}

/** A puzzle's teaching searches: `export const methods` in its `methods.ts`. */
export interface Methods<Board = unknown, State = unknown> {
  readonly all: readonly Method<Board, State>[];
  /** Where states are places, the cell to mark as visited. */
  place?(state: State): number;
  /** For a two-way search: a board that starts at the goal, to show the backward half on. */
  reversed?(board: Board): Board;
  /** A reason, found without searching, why there is no solution. */
  disprove?(board: Board, from: State): Phrase | undefined;
}

/** Those of the prunings whose switches are on. */
export function switchedOn<State>(
  { switches }: Setting,
  prunings: Partial<Record<SwitchName, Pruning<State>['cuts']>>,
): Pruning<State>[] {
  return switches.flatMap((name) => {
    const cuts = prunings[name];
    return cuts ? [{ name, cuts }] : [];
  });
}
