import { tracePrinted, type Evidence } from '@core/judge/evidence';
import { formatOf } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { defineJob } from '../pool/job';
import { Solving, type SolveLimits } from '../solving';

interface Request extends SolveLimits {
  readonly puzzle: PuzzleId;
  readonly format: string;
  readonly board: unknown;
  readonly printed?: string;
}

export const job = defineJob<Request, Evidence>('evidence', async (request, context) => {
  const { board, printed } = request;
  const solving = await Solving.of(request.puzzle, request, context);
  const { puzzle } = solving;
  const outcome = await solving.solve(board, true);
  if (!printed || outcome.kind === 'limit') return { outcome };
  const format = formatOf(puzzle, request.format);
  const printedPath = await tracePrinted(
    puzzle,
    format,
    { board, answer: outcome },
    printed,
    (from) => solving.solve(board, false, from),
  );
  return { outcome, printedPath };
});
