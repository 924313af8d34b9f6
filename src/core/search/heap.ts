import { doubled, type Payer } from './columns';

/** A binary heap of nodes: the lowest rank first, and among equals the lowest node. */
export class Heap {
  size = 0;
  private nodes = new Int32Array(0);
  private ranks = new Float64Array(0);

  constructor(private readonly payer: Payer) {}

  get lowestRank(): number {
    return this.ranks[0];
  }

  push(node: number, rank: number): void {
    if (this.size === this.nodes.length) {
      this.nodes = doubled(this.nodes, this.payer);
      this.ranks = doubled(this.ranks, this.payer);
    }
    let at = this.size++;
    this.nodes[at] = node;
    this.ranks[at] = rank;
    while (at > 0 && this.precedes(at, (at - 1) >> 1)) at = this.swap(at, (at - 1) >> 1);
  }

  pop(): number {
    const first = this.nodes[0];
    this.swap(0, --this.size);
    for (let at = 0, child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && this.precedes(child + 1, child)) child++;
      if (!this.precedes(child, at)) break;
      at = this.swap(at, child);
    }
    return first;
  }

  private precedes(a: number, b: number): boolean {
    return (this.ranks[a] - this.ranks[b] || this.nodes[a] - this.nodes[b]) < 0;
  }

  private swap(from: number, to: number): number {
    const { nodes, ranks } = this;
    const node = nodes[from];
    const rank = ranks[from];
    nodes[from] = nodes[to];
    ranks[from] = ranks[to];
    nodes[to] = node;
    ranks[to] = rank;
    return to;
  }
}
