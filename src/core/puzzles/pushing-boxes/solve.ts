import { findSymbol, type Grid } from '../../grid/grid';
import { solved, unsolvable, type Answer } from '../../outcome';
import type { Budget } from '../../search/budget';
import type { SolveContext, Solver } from '../../solver';
import { blockBetween, blockTowards, findBlocks, isJoinedToRoot } from './blocks';
import { floor, MOST_SPOTS } from './floor';
import { PUSH, say, TARGET, type Position } from './rules';
import { TOO_FAR, turnLength, walkLength, writeWalk } from './walks';

/*
 * Three passes. The first counts pushes alone, with the floor's blocks standing in for walks. The
 * second goes back from the target and measures only the walks that lie on a route with the fewest
 * pushes. The third writes the best route out.
 *
 * A state is the moment after a push: 4 × the box's spot + the push's direction.
 */

/** The state before any push. No other has this number, since spot 0 is in the frame. */
const START = 0;
const MOST_STATES = 4 * MOST_SPOTS;
/** What the arrays of this file, `blocks.ts` and `walks.ts` hold for each spot. */
const BYTES_A_SPOT = 84;

const { bytes: isOpen, steps } = floor;

const queue = new Int32Array(MOST_STATES);
/** 1 + the fewest pushes that reach a state; 0 until it is reached. */
const layer = new Int32Array(MOST_STATES);
/** One bit for each direction in which the next push reaches a state of the next layer. */
const onward = new Uint8Array(MOST_STATES);
/** The fewest moves left on a route with the fewest pushes, or `TOO_FAR` off those routes. */
const movesLeft = new Int32Array(MOST_STATES);
const bestPush = new Uint8Array(MOST_STATES);

const afterPush = (box: number, direction: number): number =>
  4 * (box + steps[direction]) + direction;

/** Returns how many states it queued, or 0 if none has the box on the target. */
function countPushes({ player, box: firstBox }: Position, target: number, budget: Budget): number {
  layer.fill(0, 0, 4 * floor.spots);
  layer[START] = 1;
  queue[0] = START;
  let tail = 1;
  let hasArrived = false;
  for (let head = 0, nextLayer = 2; head < tail && !hasArrived; nextLayer++) {
    budget.spend(tail - head);
    for (const layerEnd = tail; head < layerEnd; head++) {
      const state = queue[head];
      const box = state === START ? firstBox : state >> 2;
      const playersBlock =
        state === START ? blockTowards(box, player) : blockBetween(box, box - steps[state & 3]);
      let directions = 0;
      for (let direction = 0; direction < 4; direction++) {
        const ahead = box + steps[direction];
        const behind = box - steps[direction];
        if ((isOpen[ahead] & isOpen[behind]) === 0) continue;
        const next = 4 * ahead + direction;
        const known = layer[next];
        if (known !== 0 && known !== nextLayer) continue;
        if (blockBetween(box, behind) !== playersBlock) continue;
        directions |= 1 << direction;
        if (known !== 0) continue;
        layer[next] = nextLayer;
        movesLeft[next] = ahead === target ? 0 : TOO_FAR;
        onward[next] = 0;
        queue[tail++] = next;
        if (ahead === target) hasArrived = true;
      }
      onward[state] = directions;
    }
  }
  return hasArrived ? tail : 0;
}

/** Of equally good pushes the first direction wins, which gives the least push letters. */
function choosePush(state: number, { player, box: firstBox }: Position, budget: Budget): void {
  const box = state === START ? firstBox : state >> 2;
  const directions = onward[state];
  const straight = state & 3;
  // Pushing straight on needs no walk, so it bounds the searches for the other walks.
  const goesStraight = state !== START && (directions & (1 << straight)) !== 0;
  let toBeat = goesStraight ? Math.min(movesLeft[afterPush(box, straight)] + 2, TOO_FAR) : TOO_FAR;
  for (let direction = 0; direction < 4; direction++) {
    if ((directions & (1 << direction)) === 0) continue;
    const rest = 1 + movesLeft[afterPush(box, direction)];
    if (rest >= toBeat) continue;
    const behind = box - steps[direction];
    const longest = toBeat - rest - 1;
    const walk =
      state === START
        ? walkLength(player, behind, box, longest, budget)
        : turnLength(box - steps[straight], behind, box, longest, budget);
    if (walk > longest) continue;
    movesLeft[state] = toBeat = walk + rest;
    bestPush[state] = direction;
  }
}

function writeRoute(from: Position, budget: Budget): Uint8Array {
  const moves = new Uint8Array(movesLeft[START]);
  let { player, box } = from;
  for (let state = START, written = 0; written < moves.length;) {
    const direction = bestPush[state];
    written = writeWalk(player, box - steps[direction], box, moves, written, budget);
    moves[written++] = PUSH + direction;
    state = afterPush(box, direction);
    player = box;
    box = state >> 2;
  }
  return moves;
}

function isCornered(box: number): boolean {
  return steps.every((step) => (isOpen[box + step] & isOpen[box - step]) === 0);
}

/** `from` and `target` are spots of the loaded floor. */
function solveFloor(from: Position, target: number, { budget, wantsMoves }: SolveContext): Answer {
  if (from.box === target) return solved(new Uint8Array(), [0, 0]);
  if (isCornered(from.box)) return unsolvable(say('boxIsCornered'));
  findBlocks(from.box);
  if (!isJoinedToRoot(from.player)) return unsolvable(say('boxOutOfReach'));
  if (!isJoinedToRoot(target)) return unsolvable(say('targetWalledOff'));

  const queued = countPushes(from, target, budget);
  if (queued === 0) return unsolvable();
  for (let index = queued - 1; index >= 0; index--) {
    if (onward[queue[index]] !== 0) choosePush(queue[index], from, budget);
  }
  const cost = [layer[queue[queued - 1]] - 1, movesLeft[START]];
  return wantsMoves ? solved(writeRoute(from, budget), cost) : { kind: 'solved', cost };
}

export const solver: Solver<Grid, Position> = {
  solve(maze, { player, box }, context) {
    floor.load(maze);
    const bytes = BYTES_A_SPOT * floor.spots;
    context.budget.reserve(bytes);
    context.budget.spend(floor.spots >> 4);
    const from = { player: floor.spotOf(player), box: floor.spotOf(box) };
    const answer = solveFloor(from, floor.spotOf(findSymbol(maze, TARGET)), context);
    context.budget.reserve(-bytes);
    return answer;
  },
};
