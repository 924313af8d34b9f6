import type { Budget } from '../../search/budget';
import { lowestBit, withoutLowestBit } from './bits';
import { floor, MOST_SPOTS, OPEN } from './floor';
import { Frontier } from './frontier';

export const TOO_FAR = 2 ** 30 - 1;
/** In place of the box, for a walk that nothing but rock hinders. Spot 0 is in the frame. */
export const NO_BOX = 0;

const { bytes, steps } = floor;

const frontier = new Frontier(MOST_SPOTS);
/** 1 + the length of the best walk found to a spot; all zero between searches. */
const distance = new Int32Array(MOST_SPOTS);
const touched = new Int32Array(MOST_SPOTS);
let touchedCount = 0;

/** 1 if the spot is open and no walk this short has reached it. An unreached 0 wraps to the top. */
const improves = (spot: number, length: number): number =>
  bytes[spot] & OPEN & +((distance[spot] - 1) >>> 0 >= length);

/** With `findsAll`, it goes on until every spot of every shortest walk has its true distance. */
function search(from: number, to: number, box: number, most: number, findsAll: boolean): number {
  // The box looks reached already, and by a walk that cannot be bettered.
  distance[from] = distance[box] = 1;
  touched[0] = from;
  touched[1] = box;
  touchedCount = 2;
  const south = steps[1];
  frontier.begin(from, from, to);
  while (frontier.total <= most) {
    while (frontier.hasMore()) {
      const spot = frontier.take();
      if (spot === to && !findsAll) return frontier.total;
      const onward = distance[spot] + 1;
      const towards = frontier.towardsGoal(spot);
      // All four sides are tested without a branch, since a maze makes each one unpredictable.
      let ways =
        improves(spot - south, onward) |
        (improves(spot + south, onward) << 1) |
        (improves(spot - 1, onward) << 2) |
        (improves(spot + 1, onward) << 3);
      for (; ways !== 0; ways = withoutLowestBit(ways)) {
        const direction = lowestBit(ways);
        const next = spot + steps[direction];
        touched[touchedCount] = next;
        touchedCount += +(distance[next] === 0);
        distance[next] = onward;
        frontier.add(next, (towards >> direction) & 1);
      }
    }
    if (distance[to] !== 0) return frontier.total;
    if (!frontier.advance()) break;
  }
  return TOO_FAR;
}

/** Wipes only what the search touched, and does so before the budget can throw. */
function finishSearch(budget: Budget): void {
  for (let index = 0; index < touchedCount; index++) distance[touched[index]] = 0;
  budget.spend(1 + (touchedCount >> 4));
}

/** The first direction that leads one step nearer to where the search began. */
function stepBack(spot: number, box: number): number {
  let direction = 0;
  const nearer = distance[spot] - 1;
  while (distance[spot + steps[direction]] !== nearer || spot + steps[direction] === box) {
    direction++;
  }
  return direction;
}

/** The length of the shortest walk that avoids the box, or `TOO_FAR` if that is over `most`. */
export function walkLength(
  from: number,
  to: number,
  box: number,
  most: number,
  budget: Budget,
): number {
  const length = search(from, to, box, most, false);
  finishSearch(budget);
  return length;
}

/** A side of the box that the player can walk to, as a direction from the box, or -1. */
export function reachableSide(player: number, box: number, budget: Budget): number {
  const side = search(player, box, NO_BOX, TOO_FAR, false) < TOO_FAR ? stepBack(box, NO_BOX) : -1;
  finishSearch(budget);
  return side;
}

/** Writes the first of the shortest walks into `moves`, and returns the offset after it. */
export function writeWalk(
  from: number,
  to: number,
  box: number,
  moves: Uint8Array,
  offset: number,
  budget: Budget,
): number {
  if (from === to) return offset;
  // Searching from the far end lets each step, from the first on, take the least direction.
  const end = offset + search(to, from, box, TOO_FAR, true);
  for (let index = offset, spot = from; index < end; index++) {
    moves[index] = stepBack(spot, box);
    spot += steps[moves[index]];
  }
  finishSearch(budget);
  return end;
}
