import { BLANK, ORDERED_4X4, type Layout } from '../layout';
import { carry, factorial, RANK_TABLE_SIZE, rankOf, rankTable, TILE_BITS } from '../order';
import { ALL_CELLS, CELLS, placeIn, rankSets, setOf } from './cell-sets';
import type { Partition } from './partitions';
import {
  alive,
  DISTANCE_SHIFT,
  FILTER_SHIFT,
  LAYER_SIZE,
  mirrorCells,
  MOST_PATTERNS,
  NODE_ESTIMATES,
  NODE_LINK,
  NODE_SIZE,
  nodes,
  partOffset,
  trials,
  VIEW_CELLS,
  VIEW_ESTIMATE,
  VIEW_ORDER,
  VIEW_PART,
  VIEW_SLIDE,
  viewOffset,
} from './records';

type Tables = readonly Uint8Array[];

// How to index the tables of the partition in use.
let inUse: Partition | undefined;
const setRanks = new Uint16Array(ALL_CELLS + 1);
const orderRanks = new Uint16Array(MOST_PATTERNS * RANK_TABLE_SIZE);
const orderCounts = new Uint16Array(MOST_PATTERNS);
const patternOfHome = new Uint8Array(CELLS);

// For each live trial: the table to read, and first the index and then the entry.
const tableOf = new Int32Array(LAYER_SIZE);
const entries = new Int32Array(LAYER_SIZE);

function use(partition: Partition): void {
  if (partition === inUse) return;
  if (!inUse) setRanks.set(rankSets());
  partition.patterns.forEach((homes, pattern) => {
    orderRanks.set(rankTable(homes.length), pattern * RANK_TABLE_SIZE);
    orderCounts[pattern] = factorial(homes.length);
    for (const home of homes) patternOfHome[home] = pattern;
  });
  inUse = partition;
}

function indexOf(pattern: number, cells: number, order: number): number {
  const rank = rankOf(orderRanks, order, pattern * RANK_TABLE_SIZE);
  return setRanks[cells] * orderCounts[pattern] + rank;
}

/** Makes the layout the first node of a search with this partition, and returns its estimate. */
export function placeRoot(layout: Layout, partition: Partition, tables: Tables): number {
  use(partition);
  const blank = layout.indexOf(BLANK);
  const homes = Array.from(layout, (tile) => ORDERED_4X4.indexOf(tile));
  nodes.fill(0, 0, NODE_SIZE);
  homes.forEach((home, cell) => {
    if (cell !== blank) nodes[cell >> 3] |= home << (4 * (cell & 7));
  });

  const views = [homes, homes.map((_, cell) => mirrorCells(homes[mirrorCells(cell)]))];
  const [plain, mirrored] = views.map((seen, view) =>
    partition.patterns.reduce((estimate, members, pattern) => {
      const cells = setOf(seen.flatMap((home, cell) => (members.includes(home) ? [cell] : [])));
      const order = seen
        .filter((home) => members.includes(home))
        .reduceRight((rest, home) => (rest << TILE_BITS) | members.indexOf(home), 0);
      const distance = tables[pattern][indexOf(pattern, cells, order)];
      nodes.set([cells | (distance << DISTANCE_SHIFT), order], partOffset(view, pattern));
      return estimate + distance;
    }, 0),
  );
  nodes[NODE_LINK] = blank;
  nodes[NODE_ESTIMATES] = plain | (mirrored << 8) | (blank << FILTER_SHIFT);
  return Math.max(plain, mirrored);
}

/** Drops the trials that this view puts beyond `movesLeft`, and returns how many stay alive. */
export function weigh(view: number, count: number, movesLeft: number, tables: Tables): number {
  findIndices(view, count);
  // Nearly every read misses the cache. With nothing else in the loop, the misses overlap.
  for (let index = 0; index < count; index++)
    entries[index] = tables[tableOf[index]][entries[index]];

  let kept = 0;
  for (let index = 0; index < count; index++) {
    const at = alive[index] + viewOffset(view);
    const estimate = trials[at + VIEW_ESTIMATE] + entries[index];
    trials[at + VIEW_ESTIMATE] = estimate;
    trials[at + VIEW_CELLS] |= entries[index] << DISTANCE_SHIFT;
    alive[kept] = alive[index];
    // The sign bit takes the place of a branch that could not be predicted.
    kept += 1 + ((movesLeft - estimate) >> 31);
  }
  return kept;
}

/** A move changes the part of one pattern only, so each trial needs one entry. */
function findIndices(view: number, count: number): void {
  for (let index = 0; index < count; index++) {
    const trial = alive[index];
    const at = trial + viewOffset(view);
    const parent = (trials[trial] >> 2) * NODE_SIZE;
    const slide = trials[at + VIEW_SLIDE];
    const from = slide & 15;
    const to = (slide >> 4) & 15;
    const pattern = patternOfHome[slide >> 8];
    const part = partOffset(view, pattern);
    const before = nodes[parent + part];
    const cells = (before & ALL_CELLS) ^ (1 << from) ^ (1 << to);
    const order = carry(nodes[parent + part + 1], placeIn(before, from), placeIn(cells, to));
    const estimate = (nodes[parent + NODE_ESTIMATES] >> (8 * view)) & 255;
    trials[at + VIEW_PART] = part;
    trials[at + VIEW_CELLS] = cells;
    trials[at + VIEW_ORDER] = order;
    trials[at + VIEW_ESTIMATE] = estimate - (before >> DISTANCE_SHIFT);
    tableOf[index] = pattern;
    entries[index] = indexOf(pattern, cells, order);
  }
}
