import { neighbourTable, ORDERED_4X4 } from '../layout';

// A set of cells of the 4×4 tray is sixteen bits, in reading order from the lowest.

export const CELLS = 16;
export const ALL_CELLS = (1 << CELLS) - 1;
export const NEIGHBOURS = neighbourTable(ORDERED_4X4);
const LEFT_COLUMN = 0x1111;
const RIGHT_COLUMN = 0x8888;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function sizeOf(cells: number): number {
  const pairs = cells - ((cells >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 31;
}

export const setOf = (cells: readonly number[]): number =>
  cells.reduce((set, cell) => set | (1 << cell), 0);

/** How many of the set's cells come before this one. */
export const placeIn = (cells: number, cell: number): number => sizeOf(cells & ((1 << cell) - 1));

/** For each set, its rank among the sets of its size. */
export function rankSets(): Uint16Array {
  const counts = new Uint16Array(CELLS + 1);
  return new Uint16Array(ALL_CELLS + 1).map((_, cells) => counts[sizeOf(cells)]++);
}

export function countSets(size: number): number {
  return size === 0 ? 1 : (countSets(size - 1) * (CELLS - size + 1)) / size;
}

/** The free cells that the blank can reach from `cell`. */
export function regionAround(cell: number, free: number): number {
  let region = 0;
  for (let grown = 1 << cell; grown !== region;) {
    region = grown;
    const sideways = ((region & ~RIGHT_COLUMN) << 1) | ((region & ~LEFT_COLUMN) >> 1);
    grown = (region | sideways | (region << 4) | (region >> 4)) & free;
  }
  return region;
}
