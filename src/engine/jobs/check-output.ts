import { checkOutput } from '@core/judge/check-output';
import type { SolvedCase, Verdict } from '@core/judge/verdict';
import { formatOf, loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { defineJob } from '../pool/job';

interface Request {
  readonly puzzle: PuzzleId;
  readonly format: string;
  readonly cases: readonly SolvedCase[];
  readonly output: string;
}

export const job = defineJob<Request, Verdict[]>('check-output', async (request) => {
  const puzzle = await loadPuzzle(request.puzzle);
  return checkOutput(puzzle, formatOf(puzzle, request.format), request.cases, request.output);
});
