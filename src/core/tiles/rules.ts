import type { texts } from '../locales/core/tiles';
import { phrases } from '../locales/phrase';
import { unsolvable } from '../outcome';
import type { Rules } from '../puzzle';
import { NO_SUCH_MOVE } from '../puzzles/common';
import { BLANK, DIRECTIONS, neighbour, swapped, type Layout, type TileBoard } from './layout';

export const sayTiles = phrases<typeof texts>('core/tiles');

export const MOVE_LETTERS = 'udlr';
/** Never legal: what a player means by choosing a tile that is not beside the blank. */
export const DISTANT_TILE = DIRECTIONS.length;
export const WRONG_PARITY = unsolvable(sayTiles('wrongParity'));

/** The cells between which a tile slid. */
export interface Slide {
  readonly from: number;
  readonly to: number;
}

/** The rules of every sliding-tile puzzle; they differ only in their goal. */
export function slidingRules<Board extends TileBoard>(
  isGoal: (board: Board, layout: Layout) => boolean,
): Rules<Board, Layout, Slide> {
  return {
    start: ({ tiles }) => tiles,

    moves: (_board, layout) =>
      DIRECTIONS.filter((direction) => neighbour(layout, layout.indexOf(BLANK), direction) >= 0),

    apply(_board, layout, move) {
      if (move === DISTANT_TILE) return { illegal: sayTiles('distantTile') };
      if (move > DISTANT_TILE) return NO_SUCH_MOVE;
      const to = layout.indexOf(BLANK);
      const from = neighbour(layout, to, move);
      if (from < 0) return { illegal: sayTiles('leavesBoard') };
      return { state: swapped(layout, from, to), effect: { from, to } };
    },

    isGoal,

    notate: (_board, _layout, move) => MOVE_LETTERS[move],
  };
}
