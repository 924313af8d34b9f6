import type { Outcome } from '@core/outcome';
import type { Puzzle } from '@core/puzzle';
import { loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { loadSolver } from '@core/puzzles/parts';
import { LimitReached, type Progress } from '@core/search/budget';
import type { Solver, TableSize } from '@core/solver';
import type { JobContext } from './pool/job';

export interface SolveLimits {
  /** For each case; building tables does not count. */
  readonly milliseconds: number;
  readonly tableSize: TableSize;
}

/** A puzzle's tuned solver inside a job, with its tables and budgets seen to. */
export class Solving {
  private constructor(
    readonly puzzle: Puzzle,
    readonly solver: Solver,
    private readonly limits: SolveLimits,
    private readonly context: JobContext,
    private readonly onProgress?: (progress: Progress) => void,
  ) {}

  static async of(
    id: PuzzleId,
    limits: SolveLimits,
    context: JobContext,
    onProgress?: (progress: Progress) => void,
  ): Promise<Solving> {
    const [puzzle, solver] = await Promise.all([loadPuzzle(id), loadSolver(id)]);
    return new Solving(puzzle, solver, limits, context, onProgress);
  }

  async tablesFor(board: unknown): Promise<Uint8Array[]> {
    const specs = this.solver.tables?.(board, this.limits.tableSize) ?? [];
    if (specs.length === 0) return [];
    return this.context.tables(
      specs,
      this.context.budget({ bytes: Infinity, onProgress: this.onProgress }),
    );
  }

  async solve(
    board: unknown,
    wantsMoves: boolean,
    from = this.puzzle.rules.start(board),
  ): Promise<Outcome> {
    try {
      const tables = await this.tablesFor(board);
      const { milliseconds } = this.limits;
      const budget = this.context.budget({ milliseconds, onProgress: this.onProgress });
      return this.solver.solve(board, from, { budget, wantsMoves, tables });
    } catch (error) {
      if (error instanceof LimitReached) return error.outcome;
      throw error;
    }
  }
}
