import { colourOf, leapsFrom, squareCount, type Chessboard } from './rules';

/**
 * The knight's moves as a graph in which a tour from `start` is a cycle through every node.
 * One extra node, the finish, adjoins the start and each square on which the tour could end:
 * those of one colour, since colours alternate.
 */
export class TourGraph {
  readonly finish: number;
  readonly nodeCount: number;
  readonly edgeCount: number;
  /** Joins the finish to the start. Without it, the graph is bipartite. */
  readonly closingEdge: number;
  /** The two nodes of edge `e` are at `2 * e` and `2 * e + 1`. */
  readonly ends: Int16Array;
  readonly side: Uint8Array;
  /** The arcs of node `n`, by ascending target, run from `firstArc[n]` to `firstArc[n + 1]`. */
  readonly firstArc: Int16Array;
  readonly arcTarget: Int16Array;
  readonly arcEdge: Int16Array;

  constructor(
    board: Chessboard,
    readonly start: number,
  ) {
    const finish = (this.finish = squareCount(board));
    const lastColour = (colourOf(board, start) + finish - 1) % 2;
    this.nodeCount = finish + 1;
    this.side = new Uint8Array(this.nodeCount).fill(1 - lastColour);

    const ends: number[] = [];
    for (let square = 0; square < finish; square++) {
      this.side[square] = colourOf(board, square);
      for (const other of leapsFrom(board, square)) if (other > square) ends.push(square, other);
      if (square === start || this.side[square] === lastColour) ends.push(square, finish);
    }
    this.ends = Int16Array.from(ends);
    this.edgeCount = ends.length / 2;

    this.firstArc = new Int16Array(this.nodeCount + 1);
    for (const node of ends) this.firstArc[node + 1]++;
    for (let node = 0; node <= finish; node++) this.firstArc[node + 1] += this.firstArc[node];
    this.arcTarget = new Int16Array(ends.length);
    this.arcEdge = new Int16Array(ends.length);
    const nextArc = this.firstArc.slice();
    for (let index = 0; index < ends.length; index++) {
      const arc = nextArc[ends[index]]++;
      this.arcTarget[arc] = ends[index ^ 1];
      this.arcEdge[arc] = index >> 1;
    }
    this.closingEdge = this.edgeBetween(start, finish);
  }

  /** The edge that joins two nodes, or -1. */
  edgeBetween(a: number, b: number): number {
    // The finish has many arcs and the highest number, so look from the other node.
    const from = Math.min(a, b);
    for (let arc = this.firstArc[from]; arc < this.firstArc[from + 1]; arc++) {
      if (this.arcTarget[arc] === a + b - from) return this.arcEdge[arc];
    }
    return -1;
  }

  across(edge: number, node: number): number {
    return this.ends[2 * edge] + this.ends[2 * edge + 1] - node;
  }
}
