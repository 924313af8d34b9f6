import type { Answer } from './outcome';
import type { Budget } from './search/budget';

export type TableSize = 'default' | 'large';

/** A table too costly for each worker to build its own. */
export interface TableSpec {
  /** Names the file on disk too, so it changes whenever the layout does. */
  readonly name: string;
  readonly bytes: number;
  readonly keepOnDisk: boolean;
  /** Fills zeroed memory, setting `budget.tableBuilt` as it goes. */
  build(table: Uint8Array, budget: Budget): void;
}

export interface SolveContext {
  readonly budget: Budget;
  /** When false, a solver may leave the moves out. */
  readonly wantsMoves: boolean;
  /** The tables that `Solver.tables` named for this board, in its order. */
  readonly tables: readonly Uint8Array[];
}

/** A puzzle's tuned, exact solver: `export const solver` in its `solve.ts`. */
export interface Solver<Board = unknown, State = unknown> {
  /**
   * Solves from any state that moves can reach. The end of the budget throws out of it at any
   * point, so memory kept between calls must not rely on a clean finish.
   */
  solve(board: Board, from: State, context: SolveContext): Answer;
  /** The shared tables that this board needs. Called for every case, so it must be cheap. */
  tables?(board: Board, size: TableSize): readonly TableSpec[];
}
