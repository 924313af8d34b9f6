import { solved, solvedIn, unsolvable, type Answer } from '../../outcome';
import type { Budget } from '../../search/budget';
import type { Solver } from '../../solver';
import { digitCount, leastOf, mostOf, primeFlags } from './primes';
import { moveBetween, say, type Ends } from './rules';

/** One of the two breadth-first searches. Its frontier is `queue[expanded..found)`. */
class Side {
  expanded = 0;
  found = 0;
  depth = 0;
  /** What `Ladders.marks` holds for the primes that this side has found. */
  mark = 0;

  constructor(readonly queue: Int32Array) {}

  get frontier(): number {
    return this.found - this.expanded;
  }
}

/** Two-way search among the primes of one length: each side sees about the root of the whole. */
class Ladders {
  /**
   * Rising marks: each search takes two new ones, so an older mark reads as "not found" and
   * nothing is cleared between cases. Composites hold 0.
   */
  private readonly marks: Float64Array;
  private readonly parents: Int32Array;
  private readonly forward: Side;
  private readonly backward: Side;
  private lastMark = 1;
  /** Where the sides met: neighbours, the first found by the side that was growing. */
  private near = 0;
  private far = 0;

  constructor(private readonly digits: number) {
    const size = mostOf(digits) + 1;
    // Half-size tables: no prime of two digits or more is even, so a number's slot is its half.
    this.marks = new Float64Array(size / 2);
    this.parents = new Int32Array(size / 2);
    const flags = primeFlags(digits);
    let primes = 0;
    for (let odd = leastOf(digits) + 1; odd < size; odd += 2) {
      primes += this.marks[odd >> 1] = flags[odd];
    }
    this.forward = new Side(new Int32Array(primes));
    this.backward = new Side(new Int32Array(primes));
  }

  solve(start: number, goal: number, wantsMoves: boolean, budget: Budget): Answer {
    const { forward, backward } = this;
    this.begin(forward, start);
    this.begin(backward, goal);
    for (;;) {
      const side = forward.frontier <= backward.frontier ? forward : backward;
      if (side.frontier === 0) return this.cutOff(side);
      budget.spend(side.frontier);
      if (!this.grow(side, side === forward ? backward : forward)) continue;
      if (!wantsMoves) return solvedIn(forward.depth + backward.depth + 1);
      const ladder = [...this.wayBack(this.near).reverse(), ...this.wayBack(this.far)];
      if (side === backward) ladder.reverse();
      return solved(
        Uint8Array.from(ladder.slice(1), (prime, at) => moveBetween(ladder[at], prime)),
      );
    }
  }

  private begin(side: Side, root: number): void {
    side.queue[0] = root;
    side.expanded = side.depth = 0;
    side.found = 1;
    side.mark = this.marks[root >> 1] = ++this.lastMark;
    this.parents[root >> 1] = 0;
  }

  /** Adds a whole layer, so the first meeting is a shortest ladder. Tells whether there was one. */
  private grow(side: Side, other: Side): boolean {
    const { marks, parents, digits } = this;
    const { queue, mark } = side;
    const layerEnd = side.found;
    let found = layerEnd;
    for (let index = side.expanded; index < layerEnd; index++) {
      const prime = queue[index];
      for (let place = 0, unit = 1; place < digits; place++, unit *= 10) {
        const blanked = prime - (((prime / unit) | 0) % 10) * unit;
        const stride = place === 0 ? 2 : unit;
        for (let next = blanked | 1; next < blanked + 10 * unit; next += stride) {
          const seen = marks[next >> 1];
          if (seen === 0 || seen === mark) continue;
          if (seen === other.mark) {
            this.near = prime;
            this.far = next;
            return true;
          }
          marks[next >> 1] = mark;
          parents[next >> 1] = prime;
          queue[found++] = next;
        }
      }
    }
    side.expanded = layerEnd;
    side.found = found;
    side.depth++;
    return false;
  }

  private wayBack(from: number): number[] {
    const way = [];
    for (let prime = from; prime !== 0; prime = this.parents[prime >> 1]) way.push(prime);
    return way;
  }

  private cutOff({ queue: [prime], found }: Side): Answer {
    const others = found - 1;
    return unsolvable(others === 0 ? say('isolated', { prime }) : say('cutOff', { prime, others }));
  }
}

/** The sieve, the marks, the parents and the queues together. */
const BYTES_PER_NUMBER = 8;
const laddersByLength: Ladders[] = [];

export const solver: Solver<Ends, number> = {
  solve({ goal }, from, { wantsMoves, budget }) {
    if (from === goal) return solved(new Uint8Array(0));
    const digits = digitCount(goal);
    const bytes = BYTES_PER_NUMBER * mostOf(digits);
    budget.reserve(bytes);
    laddersByLength[digits] ??= new Ladders(digits);
    const answer = laddersByLength[digits].solve(from, goal, wantsMoves, budget);
    budget.reserve(-bytes);
    return answer;
  },
};
