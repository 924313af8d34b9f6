import type { Rules } from '../../puzzle';
import { after } from '../problem';
import { NONE } from '../search';
import type { Trace } from './trace';
import { BACKWARD } from './tree';

/** A state with the way to it. */
export interface Path {
  /** The case, reversed for a node of a backward search. */
  readonly board: unknown;
  readonly moves: readonly number[];
  readonly state: unknown;
  /** The state before the last move. */
  readonly previous?: unknown;
  /** In the puzzle's notation. */
  readonly lastMove?: string;
}

/** Rebuilds the states of a trace by replaying moves, since a trace stores none. */
export class Paths {
  /** The last branch replayed, by depth: the next one asked for usually shares most of it. */
  private readonly branch: { node: number; moveCount: number }[] = [];
  private readonly moves: number[] = [];
  /** The state before each of `moves`, and after the last. */
  private readonly states: unknown[] = [];
  private playedOn: unknown;

  constructor(
    private readonly rules: Rules,
    private readonly board: unknown,
    private readonly trace: Trace,
  ) {}

  /** The way to a node, and on from it by any further moves. */
  to(node: number, further: readonly number[] = []): Path {
    this.follow(node);
    further.forEach((move) => this.make(move));
    const { states, moves } = this;
    return {
      board: this.playedOn,
      moves: moves.slice(),
      state: states[moves.length],
      previous: states[moves.length - 1],
      lastMove: this.lastMove(),
    };
  }

  lastMoveTo(node: number): string | undefined {
    this.follow(node);
    return this.lastMove();
  }

  private lastMove(): string | undefined {
    const last = this.moves.length - 1;
    if (last < 0) return undefined;
    return this.rules.notate(this.playedOn, this.states[last], this.moves[last]);
  }

  private follow(node: number): void {
    const { tree, log, reversed } = this.trace;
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
        this.playedOn = tree.flags[next] & BACKWARD ? reversed : this.board;
        this.states[0] = this.rules.start(this.playedOn);
      }
      this.branch.push({ node: next, moveCount: this.moves.length });
    }
  }

  private make(move: number): void {
    this.states.push(after(this.rules, this.playedOn, this.states[this.moves.length], move));
    this.moves.push(move);
  }
}
