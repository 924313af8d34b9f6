import type { TourGraph } from './graph';

export const OPEN = 0;
const TAKEN = 1;
export const DROPPED = 2;

/**
 * What is decided about each edge, with the moves that those decisions force, and a cover: a
 * guess at the tour that agrees with them, has two edges at each node, but may be several cycles.
 */
export class PartialTour {
  /** Holds all the arrays below, so that a search saves and restores them in one copy. */
  readonly memory: Int16Array;
  readonly status: Int16Array;
  readonly inCover: Int16Array;
  readonly coverDegree: Int16Array;
  readonly takenDegree: Int16Array;
  readonly openDegree: Int16Array;
  /** Taken edges form paths; for a node that ends one, its other end and its number of nodes. */
  private readonly farEnd: Int16Array;
  private readonly pathLength: Int16Array;
  private readonly touched: number[] = [];

  constructor(readonly graph: TourGraph) {
    const { edgeCount, nodeCount, firstArc } = graph;
    this.memory = new Int16Array(2 * edgeCount + 5 * nodeCount);
    let used = 0;
    const part = (length: number): Int16Array => this.memory.subarray(used, (used += length));
    this.inCover = part(edgeCount);
    this.coverDegree = part(nodeCount);
    this.status = part(edgeCount);
    this.takenDegree = part(nodeCount);
    this.openDegree = part(nodeCount);
    this.farEnd = part(nodeCount);
    this.pathLength = part(nodeCount).fill(1);
    for (let node = 0; node < nodeCount; node++) {
      this.openDegree[node] = firstArc[node + 1] - firstArc[node];
      this.farEnd[node] = node;
      this.touched.push(node);
    }
  }

  restore(saved: Int16Array): void {
    this.memory.set(saved);
    this.touched.length = 0;
  }

  /** Takes back the decisions made since `saved`, but keeps the cover that they led to. */
  reopen(saved: Int16Array): void {
    const coverLength = this.inCover.length + this.coverDegree.length;
    this.memory.set(saved.subarray(coverLength), coverLength);
  }

  /** Returns false where the tour cannot use the edge. */
  take(edge: number): boolean {
    if (this.status[edge] !== OPEN) return this.status[edge] === TAKEN;
    const { graph, takenDegree, farEnd, pathLength } = this;
    const a = graph.ends[2 * edge];
    const b = graph.ends[2 * edge + 1];
    if (takenDegree[a] === 2 || takenDegree[b] === 2) return false;
    this.decide(edge, TAKEN);
    takenDegree[a]++;
    takenDegree[b]++;

    const head = farEnd[a];
    const tail = farEnd[b];
    if (head === b) return pathLength[a] === graph.nodeCount;
    const length = pathLength[a] + pathLength[b];
    farEnd[head] = tail;
    farEnd[tail] = head;
    pathLength[head] = pathLength[tail] = length;
    // No short circuit: a path may not close before it holds every node.
    const shortcut = length < graph.nodeCount ? graph.edgeBetween(head, tail) : -1;
    if (shortcut >= 0) this.drop(shortcut);
    return true;
  }

  drop(edge: number): void {
    if (this.status[edge] === OPEN) this.decide(edge, DROPPED);
  }

  /** Forced moves: each node has exactly two edges. Returns false on a contradiction. */
  propagate(): boolean {
    const { status, touched, takenDegree, openDegree } = this;
    const { firstArc, arcEdge } = this.graph;
    for (let node = touched.pop(); node !== undefined; node = touched.pop()) {
      const missing = 2 - takenDegree[node];
      const open = openDegree[node];
      if (open < missing) return false;
      if (open === 0 || (missing > 0 && open > missing)) continue;
      for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
        const edge = arcEdge[arc];
        if (missing === 0) this.drop(edge);
        else if (status[edge] === OPEN && !this.take(edge)) return false;
      }
    }
    return true;
  }

  setInCover(edge: number, isIn: number): void {
    const change = isIn - this.inCover[edge];
    this.inCover[edge] = isIn;
    this.coverDegree[this.graph.ends[2 * edge]] += change;
    this.coverDegree[this.graph.ends[2 * edge + 1]] += change;
  }

  private decide(edge: number, status: number): void {
    this.status[edge] = status;
    this.setInCover(edge, status === TAKEN ? 1 : 0);
    for (let end = 2 * edge; end < 2 * edge + 2; end++) {
      const node = this.graph.ends[end];
      this.openDegree[node]--;
      this.touched.push(node);
    }
  }
}
