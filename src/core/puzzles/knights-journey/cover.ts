import { OPEN, type PartialTour } from './partial-tour';

const UNSEEN = -1;

/**
 * Keeps the cover of a partial tour whole. A cover is a bipartite 2-matching, so augmenting paths
 * find one whenever there is one; and a tour is a cover, so without one there is no tour.
 */
export class Cover {
  private readonly reachedBy: Int16Array;
  private readonly queue: Int16Array;

  constructor(private readonly tour: PartialTour) {
    this.reachedBy = new Int16Array(tour.graph.nodeCount);
    this.queue = new Int16Array(tour.graph.nodeCount);
  }

  /** Gives each node two edges again after decisions, or returns false where that is impossible. */
  mend(): boolean {
    const { tour } = this;
    const { coverDegree, status, graph } = tour;
    for (let node = 0; node < graph.nodeCount; node++) {
      for (let arc = graph.firstArc[node]; coverDegree[node] > 2; arc++) {
        if (status[graph.arcEdge[arc]] === OPEN) tour.setInCover(graph.arcEdge[arc], 0);
      }
    }
    for (let node = 0; node < graph.nodeCount; node++) {
      while (coverDegree[node] < 2) if (!this.augment(node)) return false;
    }
    return true;
  }

  /** The nodes of the cover's cycle through `first`, setting off away from `behind`. */
  cycleFrom(first: number, behind = -1): number[] {
    const { inCover } = this.tour;
    const { firstArc, arcEdge, arcTarget } = this.tour.graph;
    const cycle: number[] = [];
    let node = first;
    do {
      cycle.push(node);
      let arc = firstArc[node];
      while (!inCover[arcEdge[arc]] || arcTarget[arc] === behind) arc++;
      behind = node;
      node = arcTarget[arc];
    } while (node !== first);
    return cycle;
  }

  /** Flips a shortest alternating path from `root` to another node that lacks an edge. */
  private augment(root: number): boolean {
    const { tour, reachedBy, queue } = this;
    const { status, inCover, coverDegree, graph } = tour;
    const { firstArc, arcEdge, arcTarget, side } = graph;
    reachedBy.fill(UNSEEN);
    reachedBy[root] = graph.closingEdge;
    queue[0] = root;
    for (let head = 0, tail = 1; head < tail; head++) {
      const node = queue[head];
      const leavesByCover = side[node] ^ side[root];
      for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
        const edge = arcEdge[arc];
        const next = arcTarget[arc];
        if (status[edge] !== OPEN || inCover[edge] !== leavesByCover) continue;
        if (reachedBy[next] !== UNSEEN) continue;
        reachedBy[next] = edge;
        queue[tail++] = next;
        if (leavesByCover || coverDegree[next] === 2) continue;
        for (let back = next; back !== root; back = graph.across(reachedBy[back], back)) {
          tour.setInCover(reachedBy[back], 1 - inCover[reachedBy[back]]);
        }
        return true;
      }
    }
    return false;
  }
}
