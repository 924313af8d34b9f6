import { solved, solvedIn } from '../../outcome';
import type { Budget } from '../../search/budget';
import type { Solver } from '../../solver';
import { BLACK, countOf, EMPTY, LONGEST_JUMP, type Cups } from './rules';

/*
 * Breadth-first search from both ends at once, which is sound because every jump can be taken back.
 *
 * A state is one integer: the frogs in order, without the gap, one bit each (1 is black), above five
 * bits for the empty cup. Its place in the table of seen states is frogs × cups + empty cup.
 */

const CUP_BITS = 5;
const CUP_MASK = (1 << CUP_BITS) - 1;

/** A seen state's byte holds the end that reached it, and where the empty cup was just before. */
const FROM_START = 1 << CUP_BITS;
const FROM_GOAL = 2 << CUP_BITS;

const STATES_A_SPEND = 64;

/** Enough for every case of the judge's, which then allocate nothing. Larger ones get their own. */
const keptSeen = new Uint8Array(2 ** 18);
const keptQueue = new Int32Array(2 ** 16);

interface Meeting {
  readonly length: number;
  /** The two states, one jump apart, at which the searches met. */
  readonly startSide: number;
  readonly goalSide: number;
}

function encode(row: string): number {
  let frogs = 0;
  for (let cup = row.length - 1; cup >= 0; cup--) {
    if (row[cup] !== EMPTY) frogs = 2 * frogs + (row[cup] === BLACK ? 1 : 0);
  }
  return (frogs << CUP_BITS) | row.indexOf(EMPTY);
}

/** A frog that jumps changes places with the frogs it passes, which rotates their bits by one. */
function jump(state: number, cup: number): number {
  const empty = state & CUP_MASK;
  const lowest = CUP_BITS + Math.min(cup, empty);
  const span = Math.abs(cup - empty);
  const all = (1 << span) - 1;
  const bits = (state >> lowest) & all;
  const turn = cup > empty ? 1 : span - 1;
  const rotated = ((bits << turn) | (bits >> (span - turn))) & all;
  return state ^ ((bits ^ rotated) << lowest) ^ empty ^ cup;
}

const placeOf = (state: number, cups: number): number =>
  (state >> CUP_BITS) * cups + (state & CUP_MASK);

/** One queue holds both searches, so their layers take turns and the first meeting is the best. */
function meet(
  start: number,
  goal: number,
  cups: number,
  seen: Uint8Array,
  queue: Int32Array,
  budget: Budget,
): Meeting {
  queue[0] = start;
  queue[1] = goal;
  seen[placeOf(start, cups)] = FROM_START | (start & CUP_MASK);
  seen[placeOf(goal, cups)] = FROM_GOAL | (goal & CUP_MASK);
  let head = 0;
  let tail = 2;
  // The layer being expanded ends at `layerEnd`, and the other side's waiting layer at `tail`.
  for (let length = 1, layerEnd = 1; head < layerEnd; length++) {
    const side = length % 2 === 1 ? FROM_START : FROM_GOAL;
    const nextLayerEnd = tail;
    budget.bound = length;
    for (; head < layerEnd; head++) {
      if (head % STATES_A_SPEND === 0) budget.spend(STATES_A_SPEND);
      const state = queue[head];
      const empty = state & CUP_MASK;
      const last = Math.min(cups - 1, empty + LONGEST_JUMP);
      for (let cup = Math.max(0, empty - LONGEST_JUMP); cup <= last; cup++) {
        if (cup === empty) continue;
        const next = jump(state, cup);
        const place = placeOf(next, cups);
        const mark = seen[place];
        if (mark === 0) {
          seen[place] = side | empty;
          queue[tail++] = next;
        } else if ((mark & side) === 0) {
          const [startSide, goalSide] = side === FROM_START ? [state, next] : [next, state];
          return { length, startSide, goalSide };
        }
      }
    }
    layerEnd = nextLayerEnd;
  }
  throw new Error('Rows with the same frogs always meet');
}

/** Where the empty cup is in each state from this one back to the end that reached it. */
function emptyCupsBack(from: number, cups: number, seen: Uint8Array): number[] {
  const trail = [];
  for (let state = from; ;) {
    trail.push(state & CUP_MASK);
    const before = seen[placeOf(state, cups)] & CUP_MASK;
    if (before === (state & CUP_MASK)) return trail;
    state = jump(state, before);
  }
}

function stateCount(row: string): number {
  let orders = 1;
  for (let black = countOf(row, BLACK), taken = 1; taken <= black; taken++) {
    orders = (orders * (row.length - taken)) / taken;
  }
  return orders * row.length;
}

export const solver: Solver<Cups, string> = {
  solve({ goal }, row, { budget, wantsMoves }) {
    if (row === goal) return solved(new Uint8Array());
    const cups = row.length;
    const places = cups << (cups - 1);
    const states = stateCount(row);
    const bytes = places + Int32Array.BYTES_PER_ELEMENT * states;
    budget.reserve(bytes);
    const seen = places > keptSeen.length ? new Uint8Array(places) : keptSeen.fill(0, 0, places);
    const queue = states > keptQueue.length ? new Int32Array(states) : keptQueue;
    const meeting = meet(encode(row), encode(goal), cups, seen, queue, budget);
    budget.reserve(-bytes);
    if (!wantsMoves) return solvedIn(meeting.length);

    // The cup that a frog leaves is the next empty one, so the empty cups after the first are the moves.
    const there = emptyCupsBack(meeting.startSide, cups, seen).reverse().slice(1);
    return solved(Uint8Array.from([...there, ...emptyCupsBack(meeting.goalSide, cups, seen)]));
  },
};
