import type { Budget } from './budget';
import type { Successor } from './problem';

export const NONE = -1;

/**
 * What a search can do in one step. A step names states by slot: the row of a node table, or the
 * level of a depth-first stack.
 */
export const Kind = {
  /** The start state, once for each round of a deepening search. */
  start: 0,
  /** The goal state, as the root of a backward search. */
  startBackward: 1,
  expand: 2,
  generate: 3,
  /** A better way to a state that waits in the frontier. */
  improve: 4,
  /** Depth-first search generates a state and expands it at once. */
  descend: 5,
  seen: 6,
  prune: 7,
  backtrack: 8,
  goal: 9,
  /** A move from one half of a two-way search into the other. */
  meet: 10,
  /** An inner search begins, and reaches a place. */
  probeFrom: 11,
  probe: 12,
  /** One of the moves that an inner search found. */
  approach: 13,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

export interface Counts {
  expanded: number;
  /** Every successor looked at: new, seen before or pruned. */
  generated: number;
  /** The longest that the queue or the stack has been. */
  peakFrontier: number;
  /** States that inner searches reached. */
  probed: number;
}

export const noCounts = (): Counts => ({ expanded: 0, generated: 0, peakFrontier: 0, probed: 0 });

export interface Observer<State> {
  /** A step at a state that has a slot. `rank` is a priority or a bound, as a packed pair. */
  at(kind: Kind, slot: number, state: State, rank: number): void;
  /** A step along a move. */
  along(kind: Kind, slot: number, parent: number, to: Successor<State>, rank: number): void;
  pruned(parent: number, to: Successor<State>, rule: string, rank: number): void;
  probed(kind: Kind, place: number): void;
}

/** One run of an algorithm: it pays for each step, counts it and tells the observer, if any. */
export class Search<State> {
  readonly counts = noCounts();
  /** What a step costs the budget. A problem with heavy moves raises it. */
  weight = 1;
  private reserved = 0;

  constructor(
    readonly budget: Budget,
    private readonly observer?: Observer<State>,
  ) {}

  at(kind: Kind, slot: number, state: State, rank = 0): void {
    this.count(kind);
    this.observer?.at(kind, slot, state, rank);
  }

  along(kind: Kind, slot: number, parent: number, to: Successor<State>, rank = 0): void {
    this.count(kind);
    this.counts.generated++;
    this.observer?.along(kind, slot, parent, to, rank);
  }

  prune(parent: number, to: Successor<State>, rule: string, rank = 0): void {
    this.count(Kind.prune);
    this.counts.generated++;
    this.observer?.pruned(parent, to, rule, rank);
  }

  frontier(size: number): void {
    if (size > this.counts.peakFrontier) this.counts.peakFrontier = size;
  }

  reserve(bytes: number): void {
    this.reserved += bytes;
    this.budget.reserve(bytes);
  }

  /** Runs a search inside this one, which shows as probes of the places that it reaches. */
  inner<Inner, Result>(
    placeOf: (state: Inner) => number,
    run: (search: Search<Inner>) => Result,
  ): Result {
    const probe = (kind: Kind, state: Inner): void => {
      this.counts.probed++;
      this.observer?.probed(kind, placeOf(state));
    };
    return this.aside(run, {
      at: (kind, _slot, state) => kind === Kind.start && probe(Kind.probeFrom, state),
      along: (kind, _slot, _parent, to) => kind === Kind.generate && probe(Kind.probe, to.state),
      pruned: () => {},
      probed: () => {},
    });
  }

  /** Runs a search that shares the budget but not the counts, and gives its memory back. */
  aside<Inner, Result>(run: (search: Search<Inner>) => Result, observer?: Observer<Inner>): Result {
    const search = new Search(this.budget, observer);
    const result = run(search);
    this.budget.reserve(-search.reserved);
    return result;
  }

  private count(kind: Kind): void {
    this.budget.spend(this.weight);
    if (kind === Kind.expand || kind === Kind.descend) this.counts.expanded++;
  }
}
