import { doubled } from '../columns';
import { NONE } from '../search';

/** The step at which a node leaves the frontier, while it has not. */
const NEVER = 2 ** 31 - 1;

export const BACKWARD = 1;
export const PRUNED = 2;
export const GOAL = 4;

/**
 * The search tree, one row a node, in order of birth. A node knows when it entered and left the
 * frontier, so the tree as of any step is read off without undoing anything.
 */
export class Tree {
  size = 0;
  parent = new Int32Array(0);
  depth = new Int32Array(0);
  place = new Int32Array(0);
  bornAt = new Int32Array(0);
  leftAt = new Int32Array(0);
  flags = new Uint8Array(0);
  deepest = 0;
  placeCount = 0;

  add(step: number, parent: number, place: number, flags: number): number {
    if (this.size === this.parent.length) {
      this.parent = doubled(this.parent);
      this.depth = doubled(this.depth);
      this.place = doubled(this.place);
      this.bornAt = doubled(this.bornAt);
      this.leftAt = doubled(this.leftAt);
      this.flags = doubled(this.flags);
    }
    const node = this.size++;
    const isRoot = parent === NONE;
    this.parent[node] = parent;
    this.depth[node] = isRoot ? 0 : this.depth[parent] + 1;
    this.place[node] = place;
    this.bornAt[node] = step;
    this.leftAt[node] = flags & (PRUNED | GOAL) ? step : NEVER;
    this.flags[node] = isRoot ? flags : flags | (this.flags[parent] & BACKWARD);
    this.deepest = Math.max(this.deepest, this.depth[node]);
    this.placeCount = Math.max(this.placeCount, place + 1);
    return node;
  }

  /** How many nodes there are once this step has been taken. */
  sizeAt(step: number): number {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.bornAt[middle] <= step) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
