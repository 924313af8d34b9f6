import { findSymbol, type Grid } from '../../grid/grid';
import { solved, unsolvable, type Answer } from '../../outcome';
import type { Budget } from '../../search/budget';
import type { SolveContext, Solver } from '../../solver';
import { floor, OPEN } from './floor';
import { forgetIslands } from './islands';
import { afterPush, canGetBehind, countPushes, hasRoomToPush } from './pushes';
import { MOST_STATES, opposite, pushesTo } from './pushes';
import { PUSH, say, TARGET, type Position } from './rules';
import { NO_BOX, reachableSide, TOO_FAR, walkLength, writeWalk } from './walks';

/*
 * Three passes. The first counts pushes and never walks. The second goes back from the target and
 * measures only the walks on routes with the fewest pushes. The third writes the best route out.
 */

/** What the arrays of all the solver's parts hold for each spot. */
const BYTES_A_SPOT = 113;

const { bytes, steps } = floor;

const queue = new Int32Array(MOST_STATES);
/** One bit for each push from a state that stays on a route with the fewest pushes. */
const onward = new Uint8Array(MOST_STATES);
const movesLeft = new Int32Array(MOST_STATES);
const bestPush = new Uint8Array(MOST_STATES);

/** Of equally good pushes the first direction wins, which gives the least push letters. */
function choosePush(state: number, player: number, budget: Budget): void {
  const box = state >> 2;
  const directions = onward[state];
  // Pushing straight on needs no walk, so it bounds the searches for the other walks.
  const facing = state & 3;
  const goesStraight = player === box - steps[facing] && (directions & (1 << facing)) !== 0;
  let toBeat = goesStraight ? movesLeft[afterPush(box, facing)] + 2 : TOO_FAR;
  for (let direction = 0; direction < 4; direction++) {
    if ((directions & (1 << direction)) === 0) continue;
    const rest = 1 + movesLeft[afterPush(box, direction)];
    if (rest >= toBeat) continue;
    const total = rest + walkBehind(player, box, direction, toBeat - rest - 1, budget);
    if (total >= toBeat) continue;
    movesLeft[state] = toBeat = total;
    bestPush[state] = direction;
  }
}

/** Most walks are none at all, or two steps round a corner of the box, and need no search. */
function walkBehind(
  player: number,
  box: number,
  direction: number,
  most: number,
  budget: Budget,
): number {
  const behind = box - steps[direction];
  if (player === behind) return 0;
  const isAtFlank = Math.abs(player - box) === Math.abs(steps[direction ^ 2]);
  if (isAtFlank && bytes[player - steps[direction]] === OPEN) return 2;
  return walkLength(player, behind, box, most, budget);
}

/** Breadth first from the target, so a state's turn comes after that of every state it leads to. */
function measureRoutes(player: number, target: number, pushes: number, budget: Budget): void {
  onward.fill(0, 0, 4 * floor.spots);
  let tail = 0;
  for (let state = 4 * target; state < 4 * target + 4; state++) {
    movesLeft[state] = 0;
    if (pushesTo(state) === pushes) queue[tail++] = state;
  }
  for (let head = 0; head < tail; head++) {
    budget.spend();
    const state = queue[head];
    const direction = state & 3;
    const boxBefore = (state >> 2) - steps[direction];
    const pushesBefore = pushesTo(state) - 1;
    const isStart = pushesBefore < 0;
    if (onward[state] !== 0) choosePush(state, isStart ? player : boxBefore, budget);
    for (let before = 4 * boxBefore; !isStart && before < 4 * boxBefore + 4; before++) {
      if (pushesTo(before) !== pushesBefore || !canGetBehind(before, direction)) continue;
      if (onward[before] === 0) queue[tail++] = before;
      onward[before] |= 1 << direction;
    }
  }
}

function writeRoute(start: number, firstPlayer: number, budget: Budget): Uint8Array {
  const moves = new Uint8Array(movesLeft[start]);
  for (let state = start, player = firstPlayer, written = 0; written < moves.length;) {
    const box = state >> 2;
    const direction = bestPush[state];
    written = writeWalk(player, box - steps[direction], box, moves, written, budget);
    moves[written++] = PUSH + direction;
    state = afterPush(box, direction);
    player = box;
  }
  return moves;
}

/** The player, the box and the target are spots of the loaded floor. */
function solveFloor(player: number, box: number, target: number, context: SolveContext): Answer {
  const { budget, wantsMoves } = context;
  if (box === target) return solved(new Uint8Array(), [0, 0]);
  if (!hasRoomToPush(box, 0) && !hasRoomToPush(box, 2)) return unsolvable(say('boxIsCornered'));
  const side = reachableSide(player, box, budget);
  if (side < 0) return unsolvable(say('boxOutOfReach'));

  // For counting pushes, the start is as good as any state with the player at a side within reach.
  const start = 4 * box + opposite(side);
  forgetIslands();
  const pushes = countPushes(start, target, budget);
  if (pushes < 0) {
    const isWalledOff = walkLength(box, target, NO_BOX, TOO_FAR, budget) === TOO_FAR;
    return unsolvable(isWalledOff ? say('targetWalledOff') : undefined);
  }
  measureRoutes(player, target, pushes, budget);
  const cost = [pushes, movesLeft[start]];
  return wantsMoves ? solved(writeRoute(start, player, budget), cost) : { kind: 'solved', cost };
}

export const solver: Solver<Grid, Position> = {
  solve(maze, { player, box }, context) {
    floor.load(maze);
    const held = BYTES_A_SPOT * floor.spots;
    context.budget.reserve(held);
    context.budget.spend(floor.spots >> 4);
    const target = floor.spotOf(findSymbol(maze, TARGET));
    const answer = solveFloor(floor.spotOf(player), floor.spotOf(box), target, context);
    context.budget.reserve(-held);
    return answer;
  },
};
