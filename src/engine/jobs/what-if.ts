import { whatIf } from '@core/design/what-if';
import type { Flip } from '@core/protocol/design';
import { loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { loadSolver } from '@core/puzzles/parts';
import { defineJob } from '../pool/job';

const MILLISECONDS_BETWEEN_BATCHES = 80;

/** Streams what each flip of a board would make of its answer. */
export const job = defineJob<{ puzzle: PuzzleId; board: unknown }, undefined, Flip[]>(
  'what-if',
  async (request, context) => {
    const [puzzle, solver] = await Promise.all([
      loadPuzzle(request.puzzle),
      loadSolver(request.puzzle),
    ]);
    let batch: Flip[] = [];
    let sentAt = Date.now();
    for (const flip of whatIf(
      { puzzle, solver },
      request.board,
      context.budget({ bytes: Infinity }),
    )) {
      if (context.isCancelled()) return;
      batch.push(flip);
      if (Date.now() - sentAt < MILLISECONDS_BETWEEN_BATCHES) continue;
      context.emit(batch);
      [batch, sentAt] = [[], Date.now()];
    }
    context.emit(batch);
  },
);
