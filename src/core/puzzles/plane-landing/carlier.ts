import type { Budget } from '../../search/budget';
import { narrow } from './edge-finding';
import { endOf, inOpeningOrder, mostUrgentFirst, reversed, type Slot } from './slots';
import { UNDECIDED, type Search } from './turns';

const BYTES_PER_SLOT = 100;

/** A plane that holds up a run of more urgent ones, the last of which is late. */
interface Conflict {
  readonly blocker: Slot;
  readonly run: Slot[];
}

/** Around the latest plane of a most-urgent-first order; undefined if none is late. */
function findConflict(order: Slot[]): Conflict | undefined {
  let time = -Infinity;
  let worstDelay = 0;
  let latest = -1;
  order.forEach(({ opens, closes, length }, index) => {
    time = Math.max(time, opens) + length;
    if (time - closes <= worstDelay) return;
    worstDelay = time - closes;
    latest = index;
  });
  if (latest < 0) return undefined;
  // The blocker exists: without one the run would be an overload, which narrowing has ruled out.
  let blocker = latest - 1;
  while (order[blocker].closes <= order[latest].closes) blocker--;
  return { blocker: order[blocker], run: inOpeningOrder(order.slice(blocker + 1, latest + 1)) };
}

/** The blocker lands before the whole run or after it: anywhere inside, the run ends later still. */
function branches(slots: Slot[], { blocker, run }: Conflict): Slot[][] {
  const before = { ...blocker, closes: 0 - endOf(reversed(run)) };
  const after = { ...blocker, opens: endOf(run) };
  const room = ({ opens, closes, length }: Slot): number => closes - opens - length;
  return [before, after]
    .filter((choice) => room(choice) >= 0)
    .sort((a, b) => room(a) - room(b))
    .map((choice) => inOpeningOrder(slots.with(slots.indexOf(blocker), choice)));
}

/** Carlier's branch and bound (1982), depth first, with the roomier branch first. */
export function carlierSearch(slots: Slot[], budget: Budget): Search {
  const bytesPerBranch = slots.length * BYTES_PER_SLOT;
  const pending = [slots];
  return (steps) => {
    const stopAt = budget.steps + steps;
    for (let branch = pending.pop(); branch; branch = pending.pop()) {
      budget.reserve(pending.length * bytesPerBranch);
      const narrowed = narrow(branch, budget);
      budget.reserve(-pending.length * bytesPerBranch);
      if (narrowed) {
        const order = mostUrgentFirst(narrowed);
        const conflict = findConflict(order);
        if (!conflict) return order;
        pending.push(...branches(narrowed, conflict));
      }
      if (budget.steps >= stopAt) return UNDECIDED;
    }
    return undefined;
  };
}
