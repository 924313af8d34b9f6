/*
 * An order lists up to eight tiles, numbered from 0, as they come in reading order: three bits a
 * tile, the first lowest. A sideways slide leaves it alone; an upright one carries one tile past
 * the few that lie between its two cells.
 */

export const TILE_BITS = 3;
const TILE_MASK = 7;
const HALF_TILES = 4;
const HALF_BITS = HALF_TILES * TILE_BITS;
const HALF_MASK = (1 << HALF_BITS) - 1;
export const RANK_TABLE_SIZE = 2 << HALF_BITS;

export const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

/** Takes the tile at place `from` out of the order, and puts it back in at place `to`. */
export function carry(order: number, from: number, to: number): number {
  const fromShift = from * TILE_BITS;
  const toShift = to * TILE_BITS;
  const tile = (order >> fromShift) & TILE_MASK;
  const beforeFrom = (1 << fromShift) - 1;
  const beforeTo = (1 << toShift) - 1;
  const rest = (order & beforeFrom) | ((order >> TILE_BITS) & ~beforeFrom);
  return (rest & beforeTo) | (tile << toShift) | ((rest & ~beforeTo) << TILE_BITS);
}

/** Every order of so many tiles, by rank. */
export function allOrders(tileCount: number): Int32Array {
  const orders = new Int32Array(factorial(tileCount));
  let rank = 0;
  function extend(order: number, place: number, used: number): void {
    if (place === tileCount) orders[rank++] = order;
    for (let tile = 0; tile < tileCount; tile++) {
      if (used & (1 << tile)) continue;
      extend(order | (tile << (place * TILE_BITS)), place + 1, used | (1 << tile));
    }
  }
  extend(0, 0, 0);
  return orders;
}

/**
 * Split ranking: orders that begin with the same four tiles are consecutive, and an order's place
 * among them depends only on its other tiles. So a rank is the sum of two small look-ups.
 */
export function rankTable(tileCount: number): Uint16Array {
  const table = new Uint16Array(RANK_TABLE_SIZE);
  const runLength = factorial(tileCount - HALF_TILES);
  allOrders(tileCount).forEach((order, rank) => {
    table[order & HALF_MASK] = rank - (rank % runLength);
    table[HALF_MASK + 1 + (order >> HALF_BITS)] = rank % runLength;
  });
  return table;
}

/** The order's place in dictionary order. Swapping its last two tiles flips the lowest bit. */
export function rankOf(table: Uint16Array, order: number, start = 0): number {
  return table[start + (order & HALF_MASK)] + table[start + HALF_MASK + 1 + (order >> HALF_BITS)];
}
