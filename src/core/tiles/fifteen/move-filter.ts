import { BLANK, DIRECTIONS, neighbour, ORDERED_4X4, swapped, type Layout } from '../layout';
import { CELLS } from './cell-sets';

export const FORBIDDEN = -1;

/** A run of moves from some cell that no earlier run can replace. */
interface Run {
  readonly layout: Layout;
  readonly length: number;
  /** The layouts reached by the runs from the same cell. */
  readonly reached: Set<Layout>;
  readonly withoutLastMove?: Run;
  readonly withoutFirstMove?: Run;
  readonly onward: (Run | undefined)[];
  /** Only the beginnings of forbidden runs need a state of their own. */
  state?: number;
}

/**
 * Duplicate pruning (Taylor and Korf). A run of moves is forbidden when a shorter one, or an equal
 * one earlier in the order of the directions, has the same effect. The first of the shortest routes
 * holds no such run, so a search that avoids them stays optimal.
 *
 * The filter is an automaton: item `4 * state + direction` is the next state, or `FORBIDDEN`. A
 * search starts in the state numbered as the blank's cell.
 */
export function buildMoveFilter(longestRun: number): Int16Array {
  const starts = Array.from({ length: CELLS }, (_, cell): Run => {
    const layout = swapped(ORDERED_4X4, cell, CELLS - 1);
    return { layout, length: 0, reached: new Set([layout]), onward: [], state: cell };
  });
  const states = [...starts];
  const runs = [...starts];

  function giveState(run: Run | undefined): void {
    if (!run || run.state !== undefined) return;
    run.state = states.push(run) - 1;
    giveState(run.withoutLastMove);
  }

  for (const run of runs) {
    if (run.length === longestRun) break;
    const blank = run.layout.indexOf(BLANK);
    for (const direction of DIRECTIONS) {
      const cell = neighbour(run.layout, blank, direction);
      if (cell < 0) continue;
      const tail = run.withoutFirstMove ? run.withoutFirstMove.onward[direction] : starts[cell];
      if (!tail) continue;
      const { reached } = run;
      const layout = swapped(run.layout, blank, cell);
      if (reached.has(layout)) {
        giveState(run);
        continue;
      }
      reached.add(layout);
      const length = run.length + 1;
      const longer = {
        layout,
        length,
        reached,
        withoutLastMove: run,
        withoutFirstMove: tail,
        onward: [],
      };
      runs.push((run.onward[direction] = longer));
    }
  }

  const stateOf = (run: Run | undefined): number =>
    run ? (run.state ?? stateOf(run.withoutFirstMove)) : FORBIDDEN;
  return new Int16Array(4 * states.length).map((_, at) => stateOf(states[at >> 2].onward[at & 3]));
}
