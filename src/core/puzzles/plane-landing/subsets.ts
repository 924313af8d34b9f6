import type { Budget } from '../../search/budget';
import { sortFew } from '../../search/sort-few';
import { Failures } from './failures';
import type { Slot } from './slots';
import { UNDECIDED, type Search } from './turns';

/**
 * Depth-first search in the order of time, most urgent plane first. It remembers the sets of
 * planes that failed, so 2ⁿ sets stand in for n! orders, and far fewer when windows are narrow.
 */
export function subsetSearch(slots: readonly Slot[], budget: Budget): Search {
  const byUrgency = sortFew(slots, ({ closes }) => closes);
  const count = slots.length;
  const order: Slot[] = [];
  const failures = new Failures(count);
  let stopAt = 0;

  /** The soonest that any landing can end, or -1 if they cannot all be on time even back to back. */
  function firstEndFrom(time: number, mostUrgent: number): number {
    let firstEnd = Infinity;
    let allEnd = time;
    for (let index = mostUrgent; index < count; index++) {
      if (failures.hasLanded(index)) continue;
      const { opens, closes, length } = byUrgency[index];
      allEnd += length;
      if (allEnd > closes) return -1;
      firstEnd = Math.min(firstEnd, Math.max(time, opens) + length);
    }
    return firstEnd;
  }

  /** True when every plane is down or the turn is over; `order` tells which. */
  function land(time: number, mostUrgent: number): boolean {
    while (mostUrgent < count && failures.hasLanded(mostUrgent)) mostUrgent++;
    if (mostUrgent === count || budget.steps >= stopAt) return true;
    if (failures.failsFrom(time)) return false;
    budget.spend();
    const firstEnd = firstEndFrom(time, mostUrgent);
    const urgentLastStart = byUrgency[mostUrgent].closes - byUrgency[mostUrgent].length;
    for (let index = mostUrgent; index < count && firstEnd >= 0; index++) {
      const slot = byUrgency[index];
      const start = Math.max(time, slot.opens);
      const end = start + slot.length;
      // No idle gap that would hold a whole landing: making that one first delays nobody.
      if ((start >= firstEnd && end > firstEnd) || failures.hasLanded(index)) continue;
      if (end > (index === mostUrgent ? slot.closes : urgentLastStart)) continue;
      failures.toggle(index);
      order.push(slot);
      const isOver = land(end, mostUrgent);
      failures.toggle(index);
      if (isOver) return true;
      order.pop();
    }
    failures.record(time);
    return false;
  }

  // Each turn starts from the top, and the failures on record lead it back to where it was.
  return (steps) => {
    stopAt = budget.steps + steps;
    order.length = 0;
    if (!land(slots[0].opens, 0)) return undefined;
    return order.length === count ? order : UNDECIDED;
  };
}
