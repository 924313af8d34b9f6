import { swapped } from '../../tiles/layout';
import type { NineGrid } from './rules';

/** Returns the same board when nothing changes. */
export function swapGoalTiles(board: NineGrid, a: number, b: number): NineGrid {
  return a === b ? board : { ...board, goal: swapped(board.goal, a, b) };
}
