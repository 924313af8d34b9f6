import { solved } from '../../outcome';
import type { Solver } from '../../solver';
import { canReach, is4x4, ORDERED_3X3, ORDERED_4X4 } from '../../tiles/layout';
import type { Layout, TileBoard } from '../../tiles/layout';
import { manhattanSearch } from '../../tiles/manhattan-search';
import { solve3x3, WRONG_PARITY } from '../../tiles/solve-3x3';

export const solver: Solver<TileBoard, Layout> = {
  solve(_board, from, context) {
    if (!is4x4(from)) return solve3x3(from, ORDERED_3X3, context);
    if (!canReach(from, ORDERED_4X4)) return WRONG_PARITY;
    return solved(manhattanSearch(from, ORDERED_4X4, context.budget));
  },
};
