import { solved, solvedIn } from '../../outcome';
import type { Solver } from '../../solver';
import { BACK, DOUBLE, FORWARD, type Chase } from './rules';

/*
 * Halving. Two steps after a doubling do what one step before it does, so a shortest way takes at
 * most one step between doublings. With d doublings still to come, the farmer therefore heads for
 * one of two waypoints: the cow's position halved d times, rounded down or up.
 */

const MOST_DOUBLINGS = 31;
/** The moves from each waypoint to the cow, by the number of doublings still to come. */
const movesFromLower = new Int32Array(MOST_DOUBLINGS + 1);
const movesFromUpper = new Int32Array(MOST_DOUBLINGS + 1);

/** The fewest moves from a position that walk to a waypoint and then double that many times. */
function movesVia(position: number, cow: number, doublings: number): number {
  const lower = cow >> doublings;
  return Math.min(
    Math.abs(position - lower) + movesFromLower[doublings],
    Math.abs(position - lower - 1) + movesFromUpper[doublings],
  );
}

/** Fills in the waypoints, and returns how many doublings a shortest way makes. */
function planDoublings(farmer: number, cow: number): number {
  movesFromLower[0] = 0;
  movesFromUpper[0] = 1;
  let best = 0;
  let fewestMoves = Math.abs(farmer - cow);
  // Once a waypoint is behind the farmer, halving it again only lengthens the walk.
  for (let doublings = 1; cow >> (doublings - 1) > farmer; doublings++) {
    const lower = cow >> doublings;
    movesFromLower[doublings] = 1 + movesVia(2 * lower, cow, doublings - 1);
    movesFromUpper[doublings] = 1 + movesVia(2 * lower + 2, cow, doublings - 1);
    const moves = movesVia(farmer, cow, doublings);
    if (moves < fewestMoves) {
      best = doublings;
      fewestMoves = moves;
    }
  }
  return best;
}

function followWaypoints(farmer: number, cow: number, doublings: number): Uint8Array {
  const moves = new Uint8Array(movesVia(farmer, cow, doublings));
  let made = 0;
  let position = farmer;
  for (let toCome = doublings; toCome >= 0; toCome--) {
    const lower = cow >> toCome;
    const viaLower = Math.abs(position - lower) + movesFromLower[toCome];
    const waypoint = viaLower === moves.length - made ? lower : lower + 1;
    const steps = Math.abs(position - waypoint);
    moves.fill(waypoint < position ? BACK : FORWARD, made, made + steps);
    made += steps;
    if (toCome > 0) moves[made++] = DOUBLE;
    position = 2 * waypoint;
  }
  return moves;
}

export const solver: Solver<Chase, number> = {
  solve({ cow }, farmer, { wantsMoves }) {
    const doublings = planDoublings(farmer, cow);
    return wantsMoves
      ? solved(followWaypoints(farmer, cow, doublings))
      : solvedIn(movesVia(farmer, cow, doublings));
  },
};
