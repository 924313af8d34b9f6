import type { Budget } from '../../search/budget';
import { insert, reversed, type Slot } from './slots';

/**
 * Edge finding: a plane that cannot be done by some deadline together with the planes due by then
 * lands after all of them, so its slot opens no sooner than they can end. Returns the same array
 * if nothing changed, and undefined if the planes due by some deadline cannot meet it.
 */
function delayOpenings(slots: Slot[]): Slot[] | undefined {
  const openings = slots.map(({ opens }) => opens);
  let hasChanged = false;
  for (const { closes: deadline } of slots) {
    let work = 0;
    let allEnd = -Infinity;
    for (let index = slots.length - 1; index >= 0; index--) {
      const { opens, closes, length } = slots[index];
      if (closes > deadline) continue;
      work += length;
      allEnd = Math.max(allEnd, opens + work);
    }
    if (allEnd > deadline) return undefined;

    // From here on, `work` is that of the due planes which open later than the one at hand.
    let earlierEnd = -Infinity;
    for (let index = 0; index < slots.length && slots[index].opens < allEnd; index++) {
      const { opens, closes, length } = slots[index];
      const end = Math.max(earlierEnd, opens + work);
      if (closes <= deadline) {
        earlierEnd = end;
        work -= length;
      } else if (end + length > deadline && allEnd > openings[index]) {
        openings[index] = allEnd;
        hasChanged = true;
      }
    }
  }
  if (!hasChanged) return slots;
  const delayed: Slot[] = [];
  slots.forEach(({ plane, closes, length }, index) =>
    insert(delayed, { plane, opens: openings[index], closes, length }),
  );
  return delayed;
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
