import type { Cost, Puzzle } from '../puzzle';
import type { Budget } from '../search/budget';
import type { Solver } from '../solver';

export interface FlipResult {
  readonly cell: number;
  /** Undefined where the flip leaves no solution. */
  readonly cost: Cost | undefined;
}

/**
 * The answer that each single flip of a complete board would give, in row order. All flips share
 * the budget, whose end throws as it does in a solver.
 */
export function* whatIf<Board>(
  { puzzle, solver }: { readonly puzzle: Puzzle<Board>; readonly solver: Solver<Board> },
  original: Board,
  budget: Budget,
): Generator<FlipResult> {
  const context = { budget, wantsMoves: false, tables: [] };
  for (const { cell, board } of puzzle.flips?.(original) ?? []) {
    const answer = solver.solve(board, puzzle.rules.start(board), context);
    yield { cell, cost: answer.kind === 'solved' ? answer.cost : undefined };
  }
}
