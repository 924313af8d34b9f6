import type { Solver } from '../../solver';
import type { Layout } from '../../tiles/layout';
import { solve3x3 } from '../../tiles/solve-3x3';
import type { NineGrid } from './rules';

export const solver: Solver<NineGrid, Layout> = {
  solve: ({ goal }, from, context) => solve3x3(from, goal, context),
};
