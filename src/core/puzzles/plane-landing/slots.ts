import { sortFew } from '../../search/sort-few';
import { AIRBORNE, lastEnd, nextStart, type Airport, type Runway } from './rules';

/** The span of time in which a whole landing must fit. */
export interface Slot {
  readonly plane: number;
  readonly opens: number;
  readonly closes: number;
  readonly length: number;
}

/** The slots of the planes that are still in the air, in the order in which they open. */
export function slotsOf({ planes }: Airport, runway: Runway): Slot[] {
  const slots: Slot[] = [];
  for (let index = 0; index < planes.length; index++) {
    if (runway.starts[index] !== AIRBORNE) continue;
    const plane = planes[index];
    const opens = nextStart(plane, runway);
    slots.push({ plane: index, opens, closes: lastEnd(plane), length: plane.landing });
  }
  return inOpeningOrder(slots);
}

const openingOf = ({ opens }: Slot): number => opens;

export const inOpeningOrder = (slots: readonly Slot[]): Slot[] => sortFew(slots, openingOf);

/** The same slots with time running backwards, so one rule serves both of their ends. */
export function reversed(slots: readonly Slot[]): Slot[] {
  const mirrored: Slot[] = [];
  for (let index = slots.length - 1; index >= 0; index--) {
    const { plane, opens, closes, length } = slots[index];
    mirrored.push({ plane, opens: 0 - closes, closes: 0 - opens, length });
  }
  return inOpeningOrder(mirrored);
}

/** When the last landing of this order ends, deadlines aside. */
export function endOf(order: readonly Slot[]): number {
  let time = -Infinity;
  for (const { opens, length } of order) time = Math.max(time, opens) + length;
  return time;
}

export function isOnTime(order: readonly Slot[]): boolean {
  let time = -Infinity;
  for (const { opens, closes, length } of order) {
    time = Math.max(time, opens) + length;
    if (time > closes) return false;
  }
  return true;
}

/** Schrage's rule: whenever the runway is free, land the waiting plane whose slot closes first. */
export function mostUrgentFirst(slots: readonly Slot[]): Slot[] {
  const order = slots.slice();
  let time = -Infinity;
  for (let next = 0; next < order.length; next++) {
    time = Math.max(time, order[next].opens);
    let urgent = next;
    for (let other = next + 1; other < order.length && order[other].opens <= time; other++) {
      if (order[other].closes < order[urgent].closes) urgent = other;
    }
    const chosen = order[urgent];
    for (; urgent > next; urgent--) order[urgent] = order[urgent - 1];
    order[next] = chosen;
    time += chosen.length;
  }
  return order;
}
