import type { Budget } from '../../search/budget';
import { floor, MOST_SPOTS, OPEN } from './floor';
import { Frontier } from './frontier';
import { canGetRound } from './islands';

/*
 * A* on pushes alone. A state is 4 × the box's spot + the direction in which the player faces it,
 * which after a push is the direction of that push.
 */

export const MOST_STATES = 4 * MOST_SPOTS;

const { bytes, steps } = floor;

const frontier = new Frontier(MOST_STATES);
/** 1 + the fewest pushes found to a state; 0 until it is reached. */
const layer = new Int32Array(MOST_STATES);

export const opposite = (direction: number): number => direction ^ 1;

export const afterPush = (box: number, direction: number): number =>
  4 * (box + steps[direction]) + direction;

export const hasRoomToPush = (box: number, direction: number): boolean =>
  (bytes[box + steps[direction]] & bytes[box - steps[direction]] & OPEN) !== 0;

/** For a push that has room. */
export const canGetBehind = (state: number, direction: number): boolean =>
  canGetRound(state >> 2, opposite(state & 3), opposite(direction));

/** After `countPushes`, this is exact on every route with the fewest pushes; -1 if unreached. */
export const pushesTo = (state: number): number => layer[state] - 1;

/** The fewest pushes that bring the box to the target, or -1. */
export function countPushes(start: number, target: number, budget: Budget): number {
  layer.fill(0, 0, 4 * floor.spots);
  layer[start] = 1;
  frontier.begin(start, start >> 2, target);
  let hasArrived = false;
  do {
    while (frontier.hasMore()) {
      budget.spend();
      const state = frontier.take();
      const box = state >> 2;
      if (box === target) {
        hasArrived = true;
        continue;
      }
      const towards = frontier.towardsGoal(box);
      const onward = layer[state] + 1;
      for (let direction = 0; direction < 4; direction++) {
        if (!hasRoomToPush(box, direction)) continue;
        const next = afterPush(box, direction);
        if ((layer[next] !== 0 && layer[next] <= onward) || !canGetBehind(state, direction))
          continue;
        layer[next] = onward;
        frontier.add(next, (towards & (1 << direction)) !== 0);
      }
    }
  } while (!hasArrived && frontier.advance());
  return hasArrived ? frontier.total : -1;
}
