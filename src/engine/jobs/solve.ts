import type { Outcome } from '@core/outcome';
import type { PuzzleId } from '@core/puzzles/ids';
import type { Progress } from '@core/search/budget';
import { defineJob } from '../pool/job';
import { Solving, type SolveLimits } from '../solving';

interface Request extends SolveLimits {
  readonly puzzle: PuzzleId;
  readonly board: unknown;
}

/** One case, with its moves. */
export const job = defineJob<Request, Outcome, Progress>('solve', async (request, context) => {
  const solving = await Solving.of(request.puzzle, request, context, context.emit);
  return solving.solve(request.board, true);
});
