import { findSymbol, type Grid } from '../../grid/grid';
import { solved, unsolvable, type Answer } from '../../outcome';
import type { Moves } from '../../puzzle';
import type { Budget } from '../../search/budget';
import type { SolveContext, Solver } from '../../solver';
import { lowestBit, withoutLowestBit } from './bits';
import { floor, OPEN } from './floor';
import { forgetIslands } from './islands';
import { afterPush, canGetBehind, countPushes, pushesWithRoom } from './pushes';
import { MOST_STATES, opposite, pushesTo } from './pushes';
import { PUSH, say, TARGET, type Position } from './rules';
import { NO_BOX, reachableSide, TOO_FAR, walkLength, writeWalk } from './walks';

/*
 * Three passes. The first counts pushes and never walks. The second goes back from the target and
 * measures only the walks on routes with the fewest pushes. The third writes the best route out.
 */

/** What the arrays of all the solver's parts hold for each spot. */
const BYTES_A_SPOT = 115;

const { bytes, steps } = floor;

const queue = new Int32Array(MOST_STATES);
/** One bit for each push from a state that stays on a route with the fewest pushes. */
const onward = new Uint8Array(MOST_STATES);
/** To the target, or to the next push that `takeOnlyPush` chose. */
const movesLeft = new Int32Array(MOST_STATES);
const bestPush = new Uint8Array(MOST_STATES);
/** Lengthened so that it has room for one more walk, which visits no spot twice, and its push. */
let route = new Uint8Array();

/** What all routes share decides nothing between them, so its walk is left to `writeRoute`. */
function takeOnlyPush(state: number): void {
  bestPush[state] = lowestBit(onward[state]);
  movesLeft[state] = 0;
}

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

/** The commonest walk: two steps round a corner of the box. No other is as short. */
function canTurnCorner(player: number, box: number, direction: number): boolean {
  const isAtFlank = Math.abs(player - box) === Math.abs(steps[direction ^ 2]);
  return isAtFlank && bytes[player - steps[direction]] === OPEN;
}

function walkBehind(
  player: number,
  box: number,
  direction: number,
  most: number,
  budget: Budget,
): number {
  const behind = box - steps[direction];
  if (player === behind) return 0;
  if (canTurnCorner(player, box, direction)) return 2;
  return walkLength(player, behind, box, most, budget);
}

/** Breadth first from the target, so a state's turn comes after that of every state it leads to. */
function measureRoutes(
  player: number,
  target: number,
  pushes: number,
  { budget, wantsMoves }: SolveContext,
): void {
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
    if (onward[state] !== 0) {
      // The queue is in order of pushes, so such a state is alone with its count.
      const isOnEveryRoute = head + 1 === tail && pushesTo(queue[head - 1]) !== pushesTo(state);
      if (wantsMoves && isOnEveryRoute && withoutLowestBit(onward[state]) === 0)
        takeOnlyPush(state);
      else choosePush(state, isStart ? player : boxBefore, budget);
    }
    for (let before = 4 * boxBefore; !isStart && before < 4 * boxBefore + 4; before++) {
      if (pushesTo(before) !== pushesBefore || !canGetBehind(before, direction)) continue;
      if (onward[before] === 0) queue[tail++] = before;
      onward[before] |= 1 << direction;
    }
  }
}

function writeRoute(start: number, firstPlayer: number, pushes: number, budget: Budget): Moves {
  let written = 0;
  for (let state = start, player = firstPlayer, left = pushes; left > 0; left--) {
    if (route.length - written < floor.spots) lengthenRoute();
    const box = state >> 2;
    const direction = bestPush[state];
    if (canTurnCorner(player, box, direction)) {
      const across = direction ^ 2;
      route[written++] = opposite(direction);
      route[written++] = player + steps[across] === box ? across : opposite(across);
    } else {
      written = writeWalk(player, box - steps[direction], box, route, written, budget);
    }
    route[written++] = PUSH + direction;
    state = afterPush(box, direction);
    player = box;
  }
  return route.slice(0, written);
}

function lengthenRoute(): void {
  const longer = new Uint8Array(2 * Math.max(route.length, floor.spots));
  longer.set(route);
  route = longer;
}

/** The player, the box and the target are spots of the loaded floor. */
function solveFloor(player: number, box: number, target: number, context: SolveContext): Answer {
  const { budget, wantsMoves } = context;
  if (box === target) return solved(new Uint8Array(), [0, 0]);
  if (pushesWithRoom(box) === 0) return unsolvable(say('boxIsCornered'));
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
  measureRoutes(player, target, pushes, context);
  if (!wantsMoves) return { kind: 'solved', cost: [pushes, movesLeft[start]] };
  const moves = writeRoute(start, player, pushes, budget);
  return solved(moves, [pushes, moves.length]);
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
