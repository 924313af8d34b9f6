import { solved, unsolvable, type Answer } from '../outcome';
import { costOf, type Rules } from '../puzzle';
import { loadPuzzle } from '../puzzles/catalog';
import type { PuzzleId } from '../puzzles/ids';
import type { Solver } from '../solver';
import { loadMethods } from './load-methods';
import type { Methods, Task } from './method';
import { noCounts, Search, type Counts } from './search';
import { methodNamed, readSetting } from './setting';

/** The search alone, with no proof tried first. The end of the budget throws out of it. */
export function runMethod<Board, State>(
  rules: Rules<Board, State>,
  methods: Methods<Board, State>,
  task: Task<Board, State>,
): Answer {
  const found = methodNamed(methods.all, task.setting.method).run(task);
  if (!found) return unsolvable();
  const moves = Int32Array.from(found);
  return solved(moves, costOf(rules, moves));
}

export async function methodNames(id: PuzzleId): Promise<string[]> {
  return (await loadMethods(id)).all.map(({ name }) => name);
}

export interface MethodSolver {
  readonly solver: Solver;
  /** Over all cases so far: sums, and the highest of the peaks. */
  stats(): Counts;
}

/** A method in the place of a tuned solver. `spec` is `name` or `name:switch,no-switch,heuristic`. */
export async function methodSolver(id: PuzzleId, spec: string): Promise<MethodSolver> {
  const [{ rules }, methods] = await Promise.all([loadPuzzle(id), loadMethods(id)]);
  const setting = readSetting(methods.all, spec);
  const total = noCounts();

  const solve: Solver['solve'] = (board, from, { budget }) => {
    const reason = methods.disprove?.(board, from);
    if (reason) return unsolvable(reason);
    const search = new Search(budget);
    try {
      return runMethod(rules, methods, { board, from, setting, search });
    } finally {
      total.expanded += search.counts.expanded;
      total.generated += search.counts.generated;
      total.probed += search.counts.probed;
      total.peakFrontier = Math.max(total.peakFrontier, search.counts.peakFrontier);
    }
  };
  return { solver: { solve }, stats: () => ({ ...total }) };
}
