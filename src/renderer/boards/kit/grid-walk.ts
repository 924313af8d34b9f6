import { neighbour, type Grid } from '@core/grid/grid';
import type { Player } from '../board-view';
import { cellArea, cellCentre, directionTowards } from './grid';

interface Walking<State> {
  /** The cell of whoever walks. */
  walker(state: State): number;
  /** The move for a direction of the grid, and the direction of a move. */
  move(grid: Grid, state: State, direction: number): number;
  direction(move: number): number;
}

/** Play by hand for a puzzle whose moves are steps on a grid. */
export function walkingPlayer<State>({
  walker,
  move,
  direction,
}: Walking<State>): Player<Grid, State> {
  return {
    targets: (grid, state, legal) => [
      cellArea(grid, neighbour(grid, walker(state), direction(legal))),
    ],
    attempt: (grid, state, [click]) =>
      move(grid, state, directionTowards(cellCentre(grid, walker(state)), click)),
    arrow: move,
  };
}
