import { phrases } from '../../locales/phrase';
import type { texts } from '../../locales/puzzles/nine-grid';
import type { Layout, TileBoard } from '../../tiles/layout';
import { slidingRules } from '../../tiles/rules';

export const say = phrases<typeof texts>('puzzles/nine-grid');

export interface NineGrid extends TileBoard {
  readonly goal: Layout;
}

/** The tiles in order round the edge. */
export const RING: Layout = '1238.4765';

export const rules = slidingRules<NineGrid>(({ goal }, layout) => layout === goal);
