import { is4x4, ORDERED_3X3, ORDERED_4X4, type TileBoard } from '../../tiles/layout';

/** The cells of a 4×4 tray that remain when its top row and left column are taken away. */
const CORNER = [5, 6, 7, 9, 10, 11, 13, 14, 15];

/**
 * A 3×3 board grows by a top row and a left column that are already in order. A 4×4 board shrinks
 * to the tiles whose homes remain, in the order in which they lie.
 */
export function resized(board: TileBoard, side: 3 | 4): TileBoard {
  const { tiles } = board;
  if (is4x4(tiles) === (side === 4)) return board;
  if (side === 3) {
    const kept = Array.from(tiles, (tile) => CORNER.indexOf(ORDERED_4X4.indexOf(tile)));
    return { tiles: kept.flatMap((home) => (home < 0 ? [] : [ORDERED_3X3[home]])).join('') };
  }
  const grown = [...ORDERED_4X4];
  CORNER.forEach((cell, at) => {
    grown[cell] = ORDERED_4X4[CORNER[ORDERED_3X3.indexOf(tiles[at])]];
  });
  return { tiles: grown.join('') };
}
