import type { Budget } from '../search/budget';
import { BLANK, neighbourTable, opposite, ORDERED_3X3, type Layout } from './layout';
import { carry, factorial, rankOf, rankTable, TILE_BITS } from './order';
import { standardTurn } from './turn';

const CELLS = ORDERED_3X3.length;
const TILES = CELLS - 1;
/** Slides keep an order even, and of two ranks that differ in the lowest bit only one is. */
const EVEN_ORDERS = factorial(TILES) / 2;
const POSITIONS = CELLS * EVEN_ORDERS;
const IN_ORDER = 0o76543210;
const FARTHEST_KEPT = 4096;
const BLANK_CODE = BLANK.charCodeAt(0);

// An entry holds the distance to the goal, the first move, and the position that it leads to.
const DISTANCE_MASK = 31;
const MOVE_SHIFT = 5;
const NEXT_SHIFT = 7;
const UNSEEN = -1;

// The queue holds the blank's cell below the tiles' order.
const ORDER_SHIFT = 4;
const CELL_MASK = 15;

let sharedRanks: Uint16Array | undefined;

/**
 * The best move from every 3×3 position. Tiles are numbered by their place in the goal, so one
 * table serves all goals whose standard turn puts the blank in the same cell.
 */
export class RouteTable {
  /** The positions farthest from the goal, the very farthest first. */
  readonly farthest: Int32Array;
  private readonly ranks = (sharedRanks ??= rankTable(TILES));
  private readonly entries = new Int32Array(POSITIONS).fill(UNSEEN);
  private readonly placeInGoal = new Uint8Array(128);

  constructor(goalBlank: number, budget: Budget) {
    const { entries } = this;
    const neighbours = neighbourTable(ORDERED_3X3);
    const queue = new Int32Array(POSITIONS);
    queue[0] = (IN_ORDER << ORDER_SHIFT) | goalBlank;
    entries[this.positionAt(goalBlank, IN_ORDER)] = 0;

    for (let head = 0, tail = 1; head < tail; head++) {
      budget.spend();
      const blank = queue[head] & CELL_MASK;
      const order = queue[head] >> ORDER_SHIFT;
      const position = this.positionAt(blank, order);
      const distance = (entries[position] & DISTANCE_MASK) + 1;
      for (let direction = 0; direction < 4; direction++) {
        const cell = neighbours[4 * blank + direction];
        if (cell < 0) continue;
        const moved = cell < blank ? carry(order, cell, blank - 1) : carry(order, cell - 1, blank);
        const reached = this.positionAt(cell, moved);
        const known = entries[reached];
        const back = opposite(direction);
        if (known === UNSEEN) queue[tail++] = (moved << ORDER_SHIFT) | cell;
        else if ((known & DISTANCE_MASK) !== distance || moveOf(known) < back) continue;
        entries[reached] = (position << NEXT_SHIFT) | (back << MOVE_SHIFT) | distance;
      }
    }
    this.farthest = queue
      .subarray(-FARTHEST_KEPT)
      .map((item) => this.positionAt(item & CELL_MASK, item >> ORDER_SHIFT))
      .reverse();
  }

  /** The layout's position, or -1 where it cannot reach the goal. */
  locate(layout: Layout, goal: Layout): number {
    const { placeInGoal } = this;
    const { cells } = standardTurn(goal);
    for (let cell = 0, place = 0; cell < CELLS; cell++) {
      const code = goal.charCodeAt(cells[cell]);
      if (code !== BLANK_CODE) placeInGoal[code] = place++;
    }
    let blank = 0;
    let order = 0;
    // A bit for each tile, flipped by every larger tile that comes before it.
    let passed = 0;
    let isOdd = 0;
    for (let cell = 0, shift = 0; cell < CELLS; cell++) {
      const code = layout.charCodeAt(cells[cell]);
      if (code === BLANK_CODE) {
        blank = cell;
        continue;
      }
      const tile = placeInGoal[code];
      order |= tile << shift;
      shift += TILE_BITS;
      isOdd ^= (passed >> tile) & 1;
      passed ^= (1 << tile) - 1;
    }
    return isOdd ? -1 : this.positionAt(blank, order);
  }

  distance(position: number): number {
    return this.entries[position] & DISTANCE_MASK;
  }

  /** Of the shortest routes, the first in the order of the turned directions. */
  route(position: number, goal: Layout): Uint8Array {
    const { directions } = standardTurn(goal);
    const moves = new Uint8Array(this.distance(position));
    for (let index = 0, at = position; index < moves.length; index++) {
      const entry = this.entries[at];
      moves[index] = directions[moveOf(entry)];
      at = entry >> NEXT_SHIFT;
    }
    return moves;
  }

  private positionAt(blank: number, order: number): number {
    return blank * EVEN_ORDERS + (rankOf(this.ranks, order) >> 1);
  }
}

function moveOf(entry: number): number {
  return (entry >> MOVE_SHIFT) & 3;
}

const tables: (RouteTable | undefined)[] = [];

export function routeTableFor(goal: Layout, budget: Budget): RouteTable {
  const { blank } = standardTurn(goal);
  return (tables[blank] ??= new RouteTable(blank, budget));
}
