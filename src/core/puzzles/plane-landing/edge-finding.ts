import type { Budget } from '../../search/budget';
import { MOST_PLANES } from './rules';
import { inOpeningOrder, reversed, type Slot } from './slots';

const column = (): Float64Array => new Float64Array(MOST_PLANES + 1);
const opens = column();
const closes = column();
const lengths = column();
const delayedOpens = column();
/** Of the slots before an index: the soonest that their landings all end, and their last closing. */
const endBefore = column();
const closedBefore = column();

/** Copies the slots into the columns, and tells whether each can hold its landing. */
function load(slots: readonly Slot[]): boolean {
  endBefore[0] = closedBefore[0] = -Infinity;
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    if (slot.opens + slot.length > slot.closes) return false;
    opens[index] = delayedOpens[index] = slot.opens;
    closes[index] = slot.closes;
    lengths[index] = slot.length;
    endBefore[index + 1] = Math.max(endBefore[index], slot.opens) + slot.length;
    closedBefore[index + 1] = Math.max(closedBefore[index], slot.closes);
  }
  opens[slots.length] = Infinity;
  return true;
}

/**
 * Edge finding: a plane that cannot be done by a deadline together with the planes due by then
 * lands after all of them, so its slot opens no sooner than they can end. The deadline is that of
 * the slot at `pivot`. Tells whether the due planes themselves can meet it.
 */
function findEdges(pivot: number): boolean {
  const deadline = closes[pivot];
  // Only slots near the deadline need a look: all before `first` are due.
  let first = pivot;
  while (closedBefore[first] > deadline) first--;
  let work = 0;
  let allEnd = endBefore[first];
  for (let index = first; opens[index] <= deadline; index++) {
    if (closes[index] > deadline) continue;
    work += lengths[index];
    allEnd = Math.max(allEnd, opens[index]) + lengths[index];
  }
  if (allEnd > deadline) return false;

  // `work` is that of the due planes from the index on.
  let endWithEarlier = endBefore[first] + work;
  for (let index = first; opens[index] < allEnd; index++) {
    const dueEnd = Math.max(endWithEarlier, opens[index] + work);
    if (closes[index] <= deadline) {
      endWithEarlier = dueEnd;
      work -= lengths[index];
    } else if (dueEnd + lengths[index] > deadline && allEnd > delayedOpens[index]) {
      delayedOpens[index] = allEnd;
    }
  }
  return true;
}

/** Returns the same array if no slot changes, and undefined if there is no solution. */
function delayOpenings(slots: Slot[]): Slot[] | undefined {
  if (!load(slots)) return undefined;
  for (let pivot = 0; pivot < slots.length; pivot++) if (!findEdges(pivot)) return undefined;
  if (slots.every((_, index) => delayedOpens[index] === opens[index])) return slots;
  return inOpeningOrder(
    slots.map((slot, index) =>
      delayedOpens[index] === opens[index] ? slot : { ...slot, opens: delayedOpens[index] },
    ),
  );
}

/** Narrows the slots from both ends, losing no solution. Undefined means that there is none. */
export function narrow(slots: Slot[], budget: Budget): Slot[] | undefined {
  let current = slots;
  for (;;) {
    budget.spend(current.length);
    const delayed = delayOpenings(current);
    if (!delayed) return undefined;
    const backwards = reversed(delayed);
    const hastened = delayOpenings(backwards);
    if (!hastened) return undefined;
    if (hastened === backwards) return delayed;
    current = reversed(hastened);
  }
}
