import { doubled } from '../columns';
import type { MethodName } from '../method';
import { Kind, noCounts, NONE } from '../search';
import { EventLog } from './event-log';
import { Field, type TraceBatch } from './events';
import { BACKWARD, GOAL, PRUNED, Tree } from './tree';

export type FrontierKind = 'queue' | 'priority' | 'stack';

export const FRONTIERS: Record<MethodName, FrontierKind> = {
  bfs: 'queue',
  'two-way-bfs': 'queue',
  dfs: 'stack',
  backtracking: 'stack',
  'iterative-deepening': 'stack',
  'ida-star': 'stack',
  'uniform-cost': 'priority',
  'a-star': 'priority',
  nested: 'priority',
};

/** Gathers the batches of one search into its events and its tree. */
export class Trace {
  readonly log = new EventLog();
  readonly tree = new Tree();
  readonly frontier: FrontierKind;
  /** The root of each round; only a deepening search has more than one. */
  readonly rounds: number[] = [];
  rules: readonly string[] = [];
  reversed?: unknown;
  /** Steps taken in all; more than the log's length once the cap is passed. */
  steps = 0;
  counts = noCounts();

  /** The node that each of the algorithm's slots holds now. */
  private nodeIn = new Int32Array(0);
  /** The node that an inner search works for. */
  private expanding = NONE;

  constructor(readonly method: MethodName) {
    this.frontier = FRONTIERS[method];
  }

  append({ events, rules, reversed, steps, counts }: TraceBatch): void {
    Object.assign(this, { rules, reversed, steps, counts });
    const first = this.log.length;
    this.log.append(events);
    for (let step = first; step < this.log.length; step++) {
      const parentSlot = this.log.get(step, Field.parent);
      const parent = parentSlot === NONE ? NONE : this.nodeIn[parentSlot];
      // From here on the event names nodes of the tree, since slots are used again.
      this.log.set(step, Field.node, this.take(step, parent));
      this.log.set(step, Field.parent, parent);
    }
  }

  /** The root of the round that this step belongs to. */
  roundAt(step: number): number {
    return this.rounds.findLast((root) => this.tree.bornAt[root] <= step) ?? 0;
  }

  /** Applies an event to the tree, and returns the node that it is about. */
  private take(step: number, parent: number): number {
    const { tree } = this;
    const slot = this.log.get(step, Field.node);
    switch (this.log.kindAt(step)) {
      case Kind.start:
        this.rounds.push(tree.size);
        return this.grow(step, NONE);
      case Kind.startBackward:
        return this.grow(step, NONE, BACKWARD);
      case Kind.expand:
        this.expanding = this.nodeIn[slot];
        return this.frontier === 'stack' ? this.expanding : this.leave(step, slot);
      case Kind.generate:
        return this.grow(step, parent);
      case Kind.improve:
        this.leave(step, slot);
        return this.grow(step, parent);
      case Kind.descend:
        return (this.expanding = this.grow(step, parent));
      case Kind.prune:
        return this.grow(step, parent, PRUNED);
      case Kind.backtrack:
        this.expanding = tree.parent[this.nodeIn[slot]];
        return this.leave(step, slot);
      case Kind.goal:
        if (parent !== NONE) return this.grow(step, parent, GOAL);
        tree.flags[this.nodeIn[slot]] |= GOAL;
        return this.leave(step, slot);
      case Kind.seen:
      case Kind.meet:
        return slot === NONE ? NONE : this.nodeIn[slot];
      case Kind.probeFrom:
      case Kind.probe:
      case Kind.approach:
        return this.expanding;
    }
  }

  private grow(step: number, parent: number, flags = 0): number {
    const node = this.tree.add(step, parent, this.log.get(step, Field.place), flags);
    const slot = this.log.get(step, Field.node);
    if (slot === this.nodeIn.length) this.nodeIn = doubled(this.nodeIn);
    if (slot !== NONE) this.nodeIn[slot] = node;
    return node;
  }

  private leave(step: number, slot: number): number {
    this.tree.leftAt[this.nodeIn[slot]] = step;
    return this.nodeIn[slot];
  }
}
