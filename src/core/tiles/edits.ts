import { mirror, rotate } from '../grid/edits';
import { makeGrid, type Grid } from '../grid/grid';
import { BLANK, columnsOf, rowsOf, swapped, type Layout, type TileBoard } from './layout';

/** Returns the same board when nothing changes. */
export function swapTiles<Board extends TileBoard>(board: Board, a: number, b: number): Board {
  const tiles = swapped(board.tiles, a, b);
  return tiles === board.tiles ? board : { ...board, tiles };
}

/** Swaps the last two tiles, which makes a solvable layout unsolvable and the other way round. */
export function withOtherParity(layout: Layout): Layout {
  const cells = [...layout].flatMap((tile, cell) => (tile === BLANK ? [] : [cell]));
  return swapped(layout, cells[cells.length - 2], cells[cells.length - 1]);
}

function gridOf(layout: Layout): Grid {
  const columns = columnsOf(layout);
  return makeGrid(rowsOf(layout), columns, (row, column) => layout[row * columns + column]);
}

export const mirrored = (layout: Layout): Layout => mirror(gridOf(layout)).rows.join('');

/** A quarter turn clockwise of a square tray. */
export const rotated = (layout: Layout): Layout => rotate(gridOf(layout)).rows.join('');
