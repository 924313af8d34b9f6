import type { Budget } from '../../search/budget';
import { lowestBit, withoutLowestBit } from './bits';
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

/** One bit for each direction with floor both before and behind the box. */
export function pushesWithRoom(box: number): number {
  const alongColumn = bytes[box - steps[1]] & bytes[box + steps[1]] & OPEN;
  const alongRow = bytes[box - 1] & bytes[box + 1] & OPEN;
  return alongColumn * 0b0011 + alongRow * 0b1100;
}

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
      for (let ways = pushesWithRoom(box); ways !== 0; ways = withoutLowestBit(ways)) {
        const direction = lowestBit(ways);
        const next = afterPush(box, direction);
        if ((layer[next] !== 0 && layer[next] <= onward) || !canGetBehind(state, direction))
          continue;
        layer[next] = onward;
        frontier.add(next, (towards >> direction) & 1);
      }
    }
  } while (!hasArrived && frontier.advance());
  return hasArrived ? frontier.total : -1;
}
