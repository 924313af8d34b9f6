import type { Grip, Pointer } from '../board-view';
import { inset } from '../geometry';
import { nearestSlot, slotArea, type Tray } from './tray';

/**
 * Plain cards look alike, so a piece's key cannot come from its face. It comes from its cell, and a
 * board made by a drag remembers which key has moved to which cell.
 */
const movedKeys = new WeakMap<object, ReadonlyMap<string, string>>();

const slotName = (tray: Tray, cell: number): string => `${tray.left} ${cell}`;

export function pieceKey(board: object, tray: Tray, cell: number): string {
  return movedKeys.get(board)?.get(slotName(tray, cell)) ?? slotName(tray, cell);
}

/** Picks up the tile or the blank under the pointer; it changes places with where it is held. */
export function swapGrip<Board extends object>(
  board: Board,
  tray: Tray,
  pointer: Pointer,
  swap: (board: Board, a: number, b: number) => Board,
): Grip<Board> {
  const from = nearestSlot(tray, pointer);
  const boards = Array.from(tray.layout, (_, to) => {
    if (to === from) return board;
    const swapped = { ...swap(board, from, to) };
    const keys = new Map(movedKeys.get(board))
      .set(slotName(tray, to), pieceKey(board, tray, from))
      .set(slotName(tray, from), pieceKey(board, tray, to));
    movedKeys.set(swapped, keys);
    return swapped;
  });
  return {
    kind: 'drag',
    area: inset(slotArea(tray, from), 0.015),
    carries: pieceKey(board, tray, from),
    moveTo: (held) => boards[nearestSlot(tray, held)],
  };
}
