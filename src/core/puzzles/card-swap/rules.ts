import { phrases } from '../../locales/phrase';
import type { texts } from '../../locales/puzzles/card-swap';
import { swapped, type Layout, type TileBoard } from '../../tiles/layout';
import { slidingRules } from '../../tiles/rules';

export const say = phrases<typeof texts>('puzzles/card-swap');

export const NAMED_CARDS = 'AB';
export const PLAIN_CARD = '*';
export const ALL_CARDS: Layout = 'AB***.';

/** The start with A and B exchanged. Only those two have to end as it shows them. */
export const goalOf = ({ tiles }: TileBoard): Layout =>
  swapped(tiles, tiles.indexOf('A'), tiles.indexOf('B'));

export const rules = slidingRules(
  ({ tiles }, layout) => layout[tiles.indexOf('A')] === 'B' && layout[tiles.indexOf('B')] === 'A',
);
