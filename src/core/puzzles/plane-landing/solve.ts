import { solved, solvedIn, unsolvable } from '../../outcome';
import type { Budget } from '../../search/budget';
import type { Solver } from '../../solver';
import { searchCarlier } from './carlier';
import { findObstacle } from './obstacles';
import type { Airport, Runway } from './rules';
import { isOnTime, mostUrgentFirst, slotsOf, type Slot } from './slots';
import { searchSubsets } from './subsets';

/** Up to here all subsets together cost less than a bad case for branch and bound. */
const FEW_PLANES = 12;

function search(slots: Slot[], budget: Budget): Slot[] | undefined {
  return slots.length <= FEW_PLANES ? searchSubsets(slots, budget) : searchCarlier(slots, budget);
}

export const solver: Solver<Airport, Runway> = {
  solve(airport, from, { budget, wantsMoves }) {
    const slots = slotsOf(airport, from);
    let order: Slot[] | undefined = mostUrgentFirst(slots);
    if (!isOnTime(order)) {
      const obstacle = findObstacle(slots);
      order = obstacle ? undefined : search(slots, budget);
      if (!order) return unsolvable(obstacle);
    }
    if (!wantsMoves) return solvedIn(order.length);
    return solved(Uint8Array.from(order, ({ plane }) => plane));
  },
};
