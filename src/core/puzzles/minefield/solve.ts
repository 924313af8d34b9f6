import { findSymbol, type Grid } from '../../grid/grid';
import { mostSpots, PaddedGrid } from '../../grid/padded';
import { solved, solvedIn, unsolvable } from '../../outcome';
import type { Budget } from '../../search/budget';
import type { Solver } from '../../solver';
import { GOAL, LONGEST_SIDE, MINUS, PLUS, START } from './rules';

/*
 * Breadth-first search in one byte a cell. The low two bits say from which signs the cell can be
 * entered. Reaching a cell clears them, so a single test covers the frame, the sign and "seen".
 * The next two bits say what the cell may step to, and the two above hold the way it was reached.
 */

const FROM_MINUS = 1;
const FROM_PLUS = 2;
const FROM_ANY = FROM_MINUS | FROM_PLUS;
const OWN_SIGN_SHIFT = 2;
const ARRIVAL_SHIFT = 4;
const BYTES_A_SPOT = 5;

const cellByte = (enteredFrom: number, leftAs: number): number =>
  enteredFrom | (leftAs << OWN_SIGN_SHIFT);

const ground = new PaddedGrid(LONGEST_SIDE, {
  [PLUS]: cellByte(FROM_MINUS, FROM_PLUS),
  [MINUS]: cellByte(FROM_PLUS, FROM_MINUS),
  [START]: cellByte(FROM_ANY, FROM_ANY),
  [GOAL]: cellByte(FROM_ANY, FROM_ANY),
});
const { bytes, steps } = ground;
const queue = new Int32Array(mostSpots(LONGEST_SIDE));

/** The fewest steps, or -1. */
function search(tank: number, goal: number, budget: Budget): number {
  bytes[tank] &= ~FROM_ANY;
  queue[0] = tank;
  let length = 0;
  for (let head = 0, tail = 1; (bytes[goal] & FROM_ANY) !== 0; length++) {
    if (head === tail) return -1;
    budget.spend(tail - head);
    for (const layerEnd = tail; head < layerEnd; head++) {
      const spot = queue[head];
      const leftAs = (bytes[spot] >> OWN_SIGN_SHIFT) & FROM_ANY;
      for (let direction = 0; direction < 4; direction++) {
        const next = spot + steps[direction];
        const byte = bytes[next];
        if ((byte & leftAs) === 0) continue;
        bytes[next] = (byte & ~FROM_ANY) | (direction << ARRIVAL_SHIFT);
        queue[tail++] = next;
      }
    }
  }
  return length;
}

function traceBack(goal: number, length: number): Uint8Array {
  const moves = new Uint8Array(length);
  for (let index = length - 1, spot = goal; index >= 0; index--) {
    moves[index] = bytes[spot] >> ARRIVAL_SHIFT;
    spot -= steps[moves[index]];
  }
  return moves;
}

export const solver: Solver<Grid, number> = {
  solve(field, tank, { budget, wantsMoves }) {
    ground.load(field);
    budget.reserve(BYTES_A_SPOT * ground.spots);
    budget.spend(ground.spots >> 4);
    const goal = ground.spotOf(findSymbol(field, GOAL));
    const length = search(ground.spotOf(tank), goal, budget);
    budget.reserve(-BYTES_A_SPOT * ground.spots);
    if (length < 0) return unsolvable();
    return wantsMoves ? solved(traceBack(goal, length)) : solvedIn(length);
  },
};
