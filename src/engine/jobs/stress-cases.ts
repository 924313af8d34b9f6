import { generateBatch, type BatchOrder } from '@core/judge/batches';
import type { SolvedCase } from '@core/judge/verdict';
import { formatOf } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { loadGenerator } from '@core/puzzles/parts';
import { needsMoves } from '@core/text/write-cases';
import { defineJob } from '../pool/job';
import { Solving, type SolveLimits } from '../solving';

interface Request extends SolveLimits, BatchOrder {
  readonly puzzle: PuzzleId;
  readonly format: string;
}

/** Generates a batch and solves it, leaving out the cases that our solver does not settle. */
export const job = defineJob<Request, SolvedCase[]>('stress-cases', async (request, context) => {
  const solving = await Solving.of(request.puzzle, request, context);
  const format = formatOf(solving.puzzle, request.format);
  const generator = await loadGenerator(request.puzzle);
  const cases: SolvedCase[] = [];
  for (const board of generateBatch(solving.puzzle, format, generator, request)) {
    if (context.isCancelled()) break;
    const answer = await solving.solve(board, needsMoves(format));
    if (answer.kind !== 'limit') cases.push({ board, answer });
  }
  return cases;
});
