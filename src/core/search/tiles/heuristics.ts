import { BLANK, columnsOf, stepsBetween, type Layout } from '../../tiles/layout';
import type { Heuristic } from '../problem';

function sumOverTiles(
  goal: Layout,
  cost: (cell: number, home: number) => number,
): Heuristic<Layout> {
  return (layout) => {
    let sum = 0;
    for (let cell = 0; cell < layout.length; cell++) {
      if (layout[cell] !== BLANK) sum += cost(cell, goal.indexOf(layout[cell]));
    }
    return sum;
  };
}

export const misplacedTiles = (goal: Layout): Heuristic<Layout> =>
  sumOverTiles(goal, (cell, home) => Number(cell !== home));

export const manhattanDistance = (goal: Layout): Heuristic<Layout> =>
  sumOverTiles(goal, (cell, home) => stepsBetween(goal, cell, home));

function longestRisingRun(numbers: readonly number[]): number {
  const lowestEnds: number[] = [];
  for (const number of numbers) {
    const length = lowestEnds.findIndex((end) => end > number);
    lowestEnds[length < 0 ? lowestEnds.length : length] = number;
  }
  return lowestEnds.length;
}

/**
 * Tiles in their own line cannot pass each other inside it. All but a rising run of them must step
 * out and back: two moves each that Manhattan distance leaves out. Counting conflicting pairs
 * instead would overestimate.
 */
export function linearConflict(goal: Layout): Heuristic<Layout> {
  const side = columnsOf(goal);
  const indexes = [...Array(side).keys()];
  const lines = indexes
    .flatMap((line) => [
      indexes.map((column) => line * side + column),
      indexes.map((row) => row * side + line),
    ])
    .map((cells) => ({ cells, owners: cells.map((cell) => goal[cell]).join('') }));
  const manhattan = manhattanDistance(goal);

  return (layout) => {
    let leaving = 0;
    for (const { cells, owners } of lines) {
      const homes = [];
      for (const cell of cells) {
        const home = owners.indexOf(layout[cell]);
        if (home >= 0 && layout[cell] !== BLANK) homes.push(home);
      }
      if (homes.length > 1) leaving += homes.length - longestRisingRun(homes);
    }
    return manhattan(layout) + 2 * leaving;
  };
}
