import type { Hint } from '@core/protocol/solving';
import type { PuzzleId } from '@core/puzzles/ids';
import { replay } from '@core/replay';
import { defineJob } from '../pool/job';
import { Solving, type SolveLimits } from '../solving';

interface Request extends SolveLimits {
  readonly puzzle: PuzzleId;
  readonly board: unknown;
  readonly played: readonly number[];
}

export const job = defineJob<Request, Hint>('hint', async (request, context) => {
  const { board, played } = request;
  const solving = await Solving.of(request.puzzle, request, context);
  const stateAfter = (count: number): unknown =>
    replay(solving.puzzle.rules, board, played.slice(0, count)).state;

  const now = await solving.solve(board, true, stateAfter(played.length));
  if (now.kind === 'limit') return now;
  if (now.kind === 'solved') return { kind: 'move', move: now.moves?.[0], remaining: now.cost };

  // A lost position stays lost, so halving finds the move that lost it.
  let won = -1;
  let lost = played.length;
  while (lost - won > 1) {
    const middle = (won + lost) >> 1;
    const outcome = await solving.solve(board, false, stateAfter(middle));
    if (outcome.kind === 'limit') return { kind: 'lost' };
    if (outcome.kind === 'solved') won = middle;
    else lost = middle;
  }
  return { kind: 'lost', byMove: lost };
});
