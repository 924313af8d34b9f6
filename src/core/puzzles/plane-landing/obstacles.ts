import type { Phrase } from '../../locales/phrase';
import { say } from './rules';
import type { Slot } from './slots';

const canPrecede = (first: Slot, second: Slot): boolean =>
  first.opens + first.length + second.length <= second.closes;

function outOfFuel(slots: readonly Slot[]): Phrase | undefined {
  const late = slots.find(({ opens, closes, length }) => opens + length > closes);
  return late && say('outOfFuel', { plane: late.plane + 1, last: late.closes - late.length });
}

function clash(slots: readonly Slot[]): Phrase | undefined {
  for (let index = 0; index < slots.length; index++) {
    const one = slots[index];
    for (let later = index + 1; later < slots.length && slots[later].opens < one.closes; later++) {
      const other = slots[later];
      if (canPrecede(one, other) || canPrecede(other, one)) continue;
      const first = Math.min(one.plane, other.plane) + 1;
      return say('clash', { first, second: Math.max(one.plane, other.plane) + 1 });
    }
  }
  return undefined;
}

/** A span of time that is shorter than the landings which must fit into it. */
function overload(slots: readonly Slot[]): Phrase | undefined {
  for (const { closes: until } of slots) {
    let count = 0;
    let needed = 0;
    for (let index = slots.length - 1; index >= 0; index--) {
      const { opens: from, closes, length } = slots[index];
      if (closes > until) continue;
      count++;
      needed += length;
      if (from + needed > until) return say('overload', { count, from, until, needed });
    }
  }
  return undefined;
}

/** A simple proof that no order works, if there is one. */
export function findObstacle(slots: readonly Slot[]): Phrase | undefined {
  return outOfFuel(slots) ?? clash(slots) ?? overload(slots);
}
