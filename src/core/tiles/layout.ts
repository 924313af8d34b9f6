import { COLUMN_STEP, ROW_STEP } from '../grid/grid';

/** Where the tiles lie: one character a cell in row order, on a 2×3, 3×3 or 4×4 tray. */
export type Layout = string;

export interface TileBoard {
  readonly tiles: Layout;
}

export const BLANK = '.';
/** Numbered tiles in order; 10 to 15 are written as hexadecimal digits. */
export const NUMBERED = '123456789ABCDEF';
export const ORDERED_3X3: Layout = NUMBERED.slice(0, 8) + BLANK;
export const ORDERED_4X4: Layout = NUMBERED + BLANK;

/** A move is the direction in which the blank goes: up, down, left, right. */
export const DIRECTIONS = [0, 1, 2, 3] as const;
export const opposite = (direction: number): number => direction ^ 1;

export const is4x4 = (layout: Layout): boolean => layout.length === ORDERED_4X4.length;
export const columnsOf = (layout: Layout): number => (is4x4(layout) ? 4 : 3);
export const rowsOf = (layout: Layout): number => layout.length / columnsOf(layout);
export const captionOf = ({ tiles }: TileBoard): string => `${rowsOf(tiles)} × ${columnsOf(tiles)}`;

/** The number on a tile, or 0 for the blank. */
export const numberOf = (tile: string): number => NUMBERED.indexOf(tile) + 1;

/** The cell one step away on the layout's tray, or -1 outside it. */
export function neighbour(layout: Layout, cell: number, direction: number): number {
  const columns = columnsOf(layout);
  const row = Math.floor(cell / columns) + ROW_STEP[direction];
  const column = (cell % columns) + COLUMN_STEP[direction];
  const isInside = row >= 0 && row < rowsOf(layout) && column >= 0 && column < columns;
  return isInside ? row * columns + column : -1;
}

/** `neighbour` for every cell of the layout's tray, at `4 * cell + direction`. */
export function neighbourTable(layout: Layout): Int8Array {
  return new Int8Array(4 * layout.length).map((_, at) => neighbour(layout, at >> 2, at & 3));
}

export function stepsBetween(layout: Layout, a: number, b: number): number {
  const columns = columnsOf(layout);
  const rowsApart = Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
  return rowsApart + Math.abs((a % columns) - (b % columns));
}

/** Returns the same layout when nothing changes. */
export function swapped(layout: Layout, a: number, b: number): Layout {
  if (layout[a] === layout[b]) return layout;
  const [low, high] = a < b ? [a, b] : [b, a];
  const between = layout.slice(low + 1, high);
  return layout.slice(0, low) + layout[high] + between + layout[low] + layout.slice(high + 1);
}

/** The layout after the blank has moved, or undefined where it would leave the tray. */
export function slid(layout: Layout, direction: number): Layout | undefined {
  const blank = layout.indexOf(BLANK);
  const cell = neighbour(layout, blank, direction);
  return cell < 0 ? undefined : swapped(layout, blank, cell);
}

export function successors(layout: Layout): Layout[] {
  return DIRECTIONS.flatMap((direction) => slid(layout, direction) ?? []);
}

export function hasTilesOf(layout: Layout, model: Layout): boolean {
  const sorted = (tiles: Layout): string => [...tiles].sort().join('');
  return layout.length === model.length && sorted(layout) === sorted(model);
}

/**
 * Whether slides lead from one layout of distinct tiles to the other. A slide is one swap and one
 * step of the blank, so the swaps between the layouts and the blank's steps must agree in parity;
 * and that is known to be enough.
 */
export function canReach(layout: Layout, goal: Layout): boolean {
  let parity = stepsBetween(layout, layout.indexOf(BLANK), goal.indexOf(BLANK));
  let visited = 0;
  for (let first = 0; first < layout.length; first++) {
    // A cycle of n cells takes n - 1 swaps.
    for (let cell = first; !(visited & (1 << cell)); cell = goal.indexOf(layout[cell])) {
      visited |= 1 << cell;
      if (cell !== first) parity++;
    }
  }
  return parity % 2 === 0;
}
