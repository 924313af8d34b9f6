import { DROPPED, OPEN, type PartialTour } from './partial-tour';

const FINISHED = 0x7fff;

/** Two deductions from the whole graph, each one of Tarjan's depth-first searches. */
export class Deductions {
  private readonly order: Int16Array;
  private readonly component: Int16Array;
  private readonly stack: Int16Array;
  private stackSize = 0;
  private visited = 0;

  constructor(private readonly tour: PartialTour) {
    this.order = new Int16Array(tour.graph.nodeCount);
    this.component = new Int16Array(tour.graph.nodeCount);
    this.stack = new Int16Array(tour.graph.nodeCount);
  }

  /**
   * Régin's filter. Covers differ by alternating cycles, so an edge on none is in every cover or
   * in no cover. Returns the number of edges so decided, or -1 on a contradiction.
   */
  decideRigidEdges(): number {
    const { tour, component, order } = this;
    const { ends, edgeCount, nodeCount } = tour.graph;
    this.restart();
    for (let node = 0; node < nodeCount; node++) {
      if (order[node] === 0 && tour.openDegree[node] > 0) this.findComponents(node);
    }
    const rigid: number[] = [];
    const { status, inCover } = tour;
    for (let edge = 0; edge < edgeCount; edge++) {
      if (status[edge] !== OPEN || component[ends[2 * edge]] === component[ends[2 * edge + 1]]) {
        continue;
      }
      if (inCover[edge]) rigid.push(edge);
      else tour.drop(edge);
    }
    return rigid.every((edge) => tour.take(edge)) ? rigid.length : -1;
  }

  /** A cycle through every node survives the loss of any one, and so must the graph around it. */
  isBiconnected(): boolean {
    const { start, finish, nodeCount } = this.tour.graph;
    this.restart();
    this.order[finish] = ++this.visited;
    return this.lowPoint(start) > 0 && this.visited === nodeCount;
  }

  private restart(): void {
    this.order.fill(0);
    this.visited = 0;
  }

  /** Strong components, with cover edges directed from one side and other edges from the other. */
  private findComponents(node: number): number {
    const { order, stack } = this;
    const { status, inCover } = this.tour;
    const { firstArc, arcEdge, arcTarget, side } = this.tour.graph;
    let lowest = (order[node] = ++this.visited);
    stack[this.stackSize++] = node;
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
      const edge = arcEdge[arc];
      if (status[edge] !== OPEN || inCover[edge] !== side[node]) continue;
      lowest = Math.min(lowest, order[arcTarget[arc]] || this.findComponents(arcTarget[arc]));
    }
    if (lowest < order[node]) return lowest;
    while (order[node] !== FINISHED) {
      const member = stack[--this.stackSize];
      order[member] = FINISHED;
      this.component[member] = node;
    }
    return FINISHED;
  }

  /** The earliest node that the subtree adjoins, or 0 where it holds a cut node. */
  private lowPoint(node: number): number {
    const { order } = this;
    const { status } = this.tour;
    const { firstArc, arcEdge, arcTarget } = this.tour.graph;
    let lowest = (order[node] = ++this.visited);
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) {
      if (status[arcEdge[arc]] === DROPPED) continue;
      let reached = order[arcTarget[arc]];
      if (reached === 0) {
        reached = this.lowPoint(arcTarget[arc]);
        if (reached === 0 || reached >= order[node]) return 0;
      }
      lowest = Math.min(lowest, reached);
    }
    return lowest;
  }
}
