import { phrases } from '../../locales/phrase';
import type { texts } from '../../locales/puzzles/eight';
import { is4x4, ORDERED_3X3, ORDERED_4X4, type Layout, type TileBoard } from '../../tiles/layout';
import { slidingRules } from '../../tiles/rules';

export const say = phrases<typeof texts>('puzzles/eight');

export const goalOf = ({ tiles }: TileBoard): Layout => (is4x4(tiles) ? ORDERED_4X4 : ORDERED_3X3);

export const rules = slidingRules((board, layout) => layout === goalOf(board));
