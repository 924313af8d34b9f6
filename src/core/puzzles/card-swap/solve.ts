import { solved, solvedIn } from '../../outcome';
import type { Solver } from '../../solver';
import { DIRECTIONS, slid, type Layout, type TileBoard } from '../../tiles/layout';
import { movesLeft } from './distances';

function routeFrom(board: TileBoard, layout: Layout): number[] {
  const left = movesLeft(board, layout);
  for (const direction of DIRECTIONS) {
    const next = slid(layout, direction);
    if (next && movesLeft(board, next) < left) return [direction, ...routeFrom(board, next)];
  }
  return [];
}

export const solver: Solver<TileBoard, Layout> = {
  solve: (board, from, { wantsMoves }) =>
    wantsMoves ? solved(Uint8Array.from(routeFrom(board, from))) : solvedIn(movesLeft(board, from)),
};
