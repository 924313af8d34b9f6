import { makeHarder } from '@core/design/harder';
import { Random } from '@core/design/random';
import type { Harder } from '@core/protocol/design';
import { formatOf } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { loadGenerator } from '@core/puzzles/parts';
import { defineJob } from '../pool/job';
import { Solving, type SolveLimits } from '../solving';

interface Request extends SolveLimits {
  readonly puzzle: PuzzleId;
  readonly format: string;
  readonly board: unknown;
  readonly seed: number;
}

/** Gains come in bursts, and the window needs only the last of each. */
const MILLISECONDS_BETWEEN_REPORTS = 80;

/** Reports harder boards until it is cancelled, or has gained nothing for `milliseconds`. */
export const job = defineJob<Request, undefined, Harder>('harder', async (request, context) => {
  const solving = await Solving.of(request.puzzle, request, context);
  const { puzzle, solver } = solving;
  const parts = {
    puzzle,
    solver,
    generator: await loadGenerator(puzzle.id),
    format: formatOf(puzzle, request.format),
  };
  const tables = await solving.tablesFor(request.board);
  let unreported: Harder | undefined;
  let gainedAt = Date.now();
  let reportedAt = 0;

  function report(): void {
    if (unreported) context.emit(unreported);
    unreported = undefined;
    reportedAt = Date.now();
  }

  makeHarder(parts, request.board, new Random(request.seed), {
    tables,
    onBetter(board, cost) {
      unreported = { board, cost };
      gainedAt = Date.now();
    },
    shouldStop() {
      const now = Date.now();
      if (now - reportedAt >= MILLISECONDS_BETWEEN_REPORTS) report();
      return context.isCancelled() || now - gainedAt > request.milliseconds;
    },
  });
  report();
});
