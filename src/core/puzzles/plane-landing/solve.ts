import { solved, solvedIn, unsolvable } from '../../outcome';
import type { Budget } from '../../search/budget';
import type { Solver } from '../../solver';
import { carlierSearch } from './carlier';
import { narrow } from './edge-finding';
import { Failures } from './failures';
import { findObstacle } from './obstacles';
import type { Airport, Runway } from './rules';
import { isOnTime, mostUrgentFirst, slotsOf, type Slot } from './slots';
import { subsetSearch } from './subsets';
import { takeTurns } from './turns';

/** Up to here all subsets together cost less than a bad case for branch and bound. */
const FEW_PLANES = 12;

/** Branch and bound copes with wide windows and the subsets with narrow ones, so they take turns. */
export function searchOrders(slots: Slot[], budget: Budget): Slot[] | undefined {
  const isFew = slots.length <= FEW_PLANES;
  const narrowed = isFew ? slots : narrow(slots, budget);
  if (!narrowed) return undefined;
  const bytes = Failures.bytesFor(slots.length);
  budget.reserve(bytes);
  const subsets = subsetSearch(narrowed, budget);
  const order = takeTurns(isFew ? [subsets] : [subsets, carlierSearch(narrowed, budget)]);
  budget.reserve(-bytes);
  return order;
}

export const solver: Solver<Airport, Runway> = {
  solve(airport, from, { budget, wantsMoves }) {
    const slots = slotsOf(airport, from);
    let order: Slot[] | undefined = mostUrgentFirst(slots);
    if (!isOnTime(order)) {
      const obstacle = findObstacle(slots);
      order = obstacle ? undefined : searchOrders(slots, budget);
      if (!order) return unsolvable(obstacle);
    }
    if (!wantsMoves) return solvedIn(order.length);
    return solved(Uint8Array.from(order, ({ plane }) => plane));
  },
};
