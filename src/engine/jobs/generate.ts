import { generateCases, type Order } from '@core/design/generate';
import { formatOf, loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { loadGenerator } from '@core/puzzles/parts';
import { defineJob } from '../pool/job';

interface Request extends Omit<Order<unknown>, 'format'> {
  readonly puzzle: PuzzleId;
  readonly format: string;
}

/** Seeded boards, as JSON. */
export const job = defineJob<Request, string>('generate', async (request, context) => {
  const [puzzle, generator] = await Promise.all([
    loadPuzzle(request.puzzle),
    loadGenerator(request.puzzle),
  ]);
  const boards: unknown[] = [];
  for (const board of generateCases(puzzle, generator, {
    ...request,
    format: formatOf(puzzle, request.format),
  })) {
    if (context.isCancelled()) break;
    boards.push(board);
  }
  return JSON.stringify(boards);
});
