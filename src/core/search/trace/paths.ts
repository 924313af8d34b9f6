import type { Rules } from '../../puzzle';
import { after } from '../problem';
import { NONE } from '../search';
import type { Trace } from './trace';
import { BACKWARD } from './tree';

/** A state with the way to it. */
export interface Path<State> {
  /** The start, or the goal for a node of a backward search. */
  readonly origin: State;
  readonly moves: readonly number[];
  readonly state: State;
  /** In the puzzle's notation. */
  readonly lastMove?: string;
}

/** Rebuilds the states of a trace by replaying moves, since a trace stores none. */
export class Paths<Board, State> {
  /** The last branch replayed, by depth: the next one asked for usually shares most of it. */
  private readonly branch: { node: number; moveCount: number }[] = [];
  private readonly moves: number[] = [];
  /** The state before each of `moves`, and after the last. */
  private readonly states: State[] = [];

  constructor(
    private readonly rules: Rules<Board, State>,
    private readonly board: Board,
    private readonly trace: Trace<State>,
  ) {}

  /** The way to a node, and on from it by any further moves. */
  to(node: number, further: readonly number[] = []): Path<State> {
    this.follow(node);
    further.forEach((move) => this.make(move));
    const { states, moves } = this;
    const last = moves.length - 1;
    return {
      origin: states[0],
      moves: moves.slice(),
      state: states[moves.length],
      lastMove: last < 0 ? undefined : this.rules.notate(this.board, states[last], moves[last]),
    };
  }

  private follow(node: number): void {
    const { tree, log, goal } = this.trace;
    const missing = [];
    let shared = node;
    while (shared !== NONE && this.branch[tree.depth[shared]]?.node !== shared) {
      missing.push(shared);
      shared = tree.parent[shared];
    }
    this.branch.length = shared === NONE ? 0 : tree.depth[shared] + 1;
    this.moves.length = this.branch.at(-1)?.moveCount ?? 0;
    this.states.length = this.moves.length + 1;

    for (const next of missing.reverse()) {
      if (tree.parent[next] !== NONE) {
        log.movesAt(tree.bornAt[next]).forEach((move) => this.make(move));
      } else {
        const isBackward = tree.flags[next] & BACKWARD && goal !== undefined;
        this.states[0] = isBackward ? goal : this.rules.start(this.board);
      }
      this.branch.push({ node: next, moveCount: this.moves.length });
    }
  }

  private make(move: number): void {
    this.states.push(after(this.rules, this.board, this.states[this.moves.length], move));
    this.moves.push(move);
  }
}
