import type { Budget } from '../../search/budget';
import type { Layout } from '../layout';
import { NEIGHBOURS } from './cell-sets';
import { placeRoot, weigh } from './estimate';
import { buildMoveFilter } from './move-filter';
import type { Partition } from './partitions';
import {
  alive,
  BATCH,
  FILTER_SHIFT,
  LAYER_SIZE,
  mirrorCells,
  NODE_ESTIMATES,
  NODE_LINK,
  NODE_SIZE,
  nodes,
  TRIAL_SIZE,
  trials,
  VIEW_CELLS,
  VIEW_ESTIMATE,
  VIEW_ORDER,
  VIEW_PART,
  VIEW_SLIDE,
  viewOffset,
} from './records';

/** Longer runs prune a little more, but take longer to list than they save. */
const LONGEST_FILTERED_RUN = 8;
const PLAIN = viewOffset(0);
const MIRRORED = viewOffset(1);
const NOT_FOUND = -1;

let moveFilter: Int16Array | undefined;

/**
 * A shortest route for a layout that can reach the goal, by IDA* over pattern databases. It descends
 * with a batch of nodes at a time, not with one, so that their table reads overlap. Each depth has
 * a layer for the children of the batch above it.
 */
export function patternSearch(
  layout: Layout,
  partition: Partition,
  tables: readonly Uint8Array[],
  budget: Budget,
): Uint8Array {
  const filter = (moveFilter ??= buildMoveFilter(LONGEST_FILTERED_RUN));

  /** Returns a node of this layer that leads to the goal, with the route from there filled in. */
  function descend(depth: number, size: number, route: Uint8Array): number {
    const layer = depth * LAYER_SIZE;
    // A node this deep has an estimate of zero, which only the goal has.
    if (depth === route.length) return layer;
    for (let first = 0; first < size; first += BATCH) {
      const batch = Math.min(BATCH, size - first);
      budget.spend(batch);
      let count = listTrials(layer + first, batch, filter);
      for (let view = 0; view < 2; view++)
        count = weigh(view, count, route.length - depth - 1, tables);
      if (count === 0) continue;
      storeChildren(layer + LAYER_SIZE, count, filter);
      const found = descend(depth + 1, count, route);
      if (found === NOT_FOUND) continue;
      const move = nodes[found * NODE_SIZE + NODE_LINK] >> 4;
      route[depth] = move & 3;
      return move >> 2;
    }
    return NOT_FOUND;
  }

  // Every move changes the estimate by an odd amount, so all routes share its parity.
  for (let bound = placeRoot(layout, partition, tables); ; bound += 2) {
    budget.bound = bound;
    const route = new Uint8Array(bound);
    if (descend(0, 1, route) !== NOT_FOUND) return route;
  }
}

function listTrials(first: number, batch: number, filter: Int16Array): number {
  let count = 0;
  for (let node = first; node < first + batch; node++) {
    const state = nodes[node * NODE_SIZE + NODE_ESTIMATES] >> FILTER_SHIFT;
    for (let direction = 0; direction < 4; direction++) {
      trials[count * TRIAL_SIZE] = 4 * node + direction;
      // A forbidden move is negative, and the next one overwrites it.
      count += 1 + (filter[4 * state + direction] >> 31);
    }
  }
  for (let index = 0; index < count; index++) {
    const trial = index * TRIAL_SIZE;
    const parent = (trials[trial] >> 2) * NODE_SIZE;
    const to = nodes[parent + NODE_LINK] & 15;
    const from = NEIGHBOURS[4 * to + (trials[trial] & 3)];
    const home = (nodes[parent + (from >> 3)] >> (4 * (from & 7))) & 15;
    const slide = from | (to << 4) | (home << 8);
    trials[trial + PLAIN + VIEW_SLIDE] = slide;
    trials[trial + MIRRORED + VIEW_SLIDE] = mirrorCells(slide);
    alive[index] = trial;
  }
  return count;
}

function storeChildren(first: number, count: number, filter: Int16Array): void {
  for (let index = 0; index < count; index++) {
    const trial = alive[index];
    const move = trials[trial];
    const parent = (move >> 2) * NODE_SIZE;
    const child = (first + index) * NODE_SIZE;
    for (let word = 0; word < NODE_SIZE; word++) nodes[child + word] = nodes[parent + word];

    const slide = trials[trial + PLAIN + VIEW_SLIDE];
    const from = slide & 15;
    const to = (slide >> 4) & 15;
    nodes[child + (from >> 3)] ^= (slide >> 8) << (4 * (from & 7));
    nodes[child + (to >> 3)] ^= (slide >> 8) << (4 * (to & 7));
    nodes[child + NODE_LINK] = (move << 4) | from;

    const state = filter[4 * (nodes[parent + NODE_ESTIMATES] >> FILTER_SHIFT) + (move & 3)];
    let estimates = state << FILTER_SHIFT;
    for (let view = 0; view < 2; view++) {
      const at = trial + viewOffset(view);
      const part = child + trials[at + VIEW_PART];
      nodes[part] = trials[at + VIEW_CELLS];
      nodes[part + 1] = trials[at + VIEW_ORDER];
      estimates |= trials[at + VIEW_ESTIMATE] << (8 * view);
    }
    nodes[child + NODE_ESTIMATES] = estimates;
  }
}
