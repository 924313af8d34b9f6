import type { Budget } from '../../search/budget';
import type { Slot } from './slots';

let failedFrom = new Float64Array(0);

/**
 * Depth-first search over the sets of planes still in the air, for a few planes only. A set that
 * failed from some time fails from any later one, so 2ⁿ sets stand in for n! orders.
 */
export function searchSubsets(slots: readonly Slot[], budget: Budget): Slot[] | undefined {
  const sets = 2 ** slots.length;
  const bytes = sets * Float64Array.BYTES_PER_ELEMENT;
  budget.reserve(bytes);
  if (failedFrom.length < sets) failedFrom = new Float64Array(sets);
  failedFrom.fill(Infinity, 0, sets);

  /** The order of landing, last plane first. */
  function land(airborne: number, time: number): Slot[] | undefined {
    if (airborne === 0) return [];
    if (time >= failedFrom[airborne]) return undefined;
    failedFrom[airborne] = time;
    budget.spend();

    let firstLastStart = Infinity;
    for (let rest = airborne; rest !== 0; rest &= rest - 1) {
      const { closes, length } = slots[lowestBit(rest)];
      firstLastStart = Math.min(firstLastStart, closes - length);
    }
    if (time > firstLastStart) return undefined;

    let firstEnd = Infinity;
    for (let rest = airborne; rest !== 0; rest &= rest - 1) {
      const slot = slots[lowestBit(rest)];
      const start = Math.max(time, slot.opens);
      // No idle gap that would hold a whole landing: making that one first delays nobody.
      if (start >= firstEnd) break;
      const end = start + slot.length;
      firstEnd = Math.min(firstEnd, end);
      const order = land(airborne ^ (rest & -rest), end);
      if (!order) continue;
      order.push(slot);
      return order;
    }
    return undefined;
  }

  const order = land(sets - 1, slots[0].opens);
  budget.reserve(-bytes);
  return order?.reverse();
}

const lowestBit = (set: number): number => 31 - Math.clz32(set & -set);
