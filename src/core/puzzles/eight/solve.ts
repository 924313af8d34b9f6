import type { Solver } from '../../solver';
import { solve4x4, tablesFor4x4 } from '../../tiles/fifteen/solve-4x4';
import { is4x4, ORDERED_3X3, type Layout, type TileBoard } from '../../tiles/layout';
import { solve3x3 } from '../../tiles/solve-3x3';

export const solver: Solver<TileBoard, Layout> = {
  solve: (_board, from, context) =>
    is4x4(from) ? solve4x4(from, context) : solve3x3(from, ORDERED_3X3, context),
  tables: ({ tiles }, size) => (is4x4(tiles) ? tablesFor4x4(tiles, size) : []),
};
