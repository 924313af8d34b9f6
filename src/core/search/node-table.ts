import { doubled, type Payer } from './columns';
import type { Numbering } from './problem';
import { NONE } from './search';
import { StateTable } from './state-table';

/** The states that a graph search has reached, each with the way to it: one row a state. */
export class NodeTable<State> {
  parent = new Int32Array(0);
  move = new Int32Array(0);
  cost = new Float64Array(0);
  /** A byte for the algorithm's own use. */
  mark = new Uint8Array(0);
  private readonly states: StateTable;

  constructor(
    private readonly numbering: Numbering<State>,
    private readonly payer: Payer,
  ) {
    this.states = new StateTable(payer, numbering.keyCount);
  }

  get size(): number {
    return this.states.size;
  }

  find(key: number): number {
    return this.states.find(key);
  }

  stateAt(node: number): State {
    return this.numbering.stateOf(this.states.keyAt(node));
  }

  addRoot(state: State): number {
    return this.add(this.numbering.key(state), NONE, NONE, 0);
  }

  add(key: number, parent: number, move: number, cost: number): number {
    if (this.size === this.parent.length) {
      this.parent = doubled(this.parent, this.payer);
      this.move = doubled(this.move, this.payer);
      this.cost = doubled(this.cost, this.payer);
      this.mark = doubled(this.mark, this.payer);
    }
    const node = this.states.add(key);
    this.link(node, parent, move, cost);
    return node;
  }

  link(node: number, parent: number, move: number, cost: number): void {
    this.parent[node] = parent;
    this.move[node] = move;
    this.cost[node] = cost;
  }

  movesTo(node: number): number[] {
    const moves = [];
    for (let at = node; this.parent[at] !== NONE; at = this.parent[at]) moves.push(this.move[at]);
    return moves.reverse();
  }
}
