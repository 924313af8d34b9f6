import type { Outcome } from '@core/outcome';
import { formatOf } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import type { Progress } from '@core/search/budget';
import { answerLine, needsMoves } from '@core/text/write-cases';
import { defineJob } from '../pool/job';
import { Solving, type SolveLimits } from '../solving';

export interface AnswersRequest extends SolveLimits {
  readonly puzzle: PuzzleId;
  readonly boards: readonly unknown[];
  /** When given, each answer comes with its line in this format. */
  readonly format?: string;
  /** Moves are costly to pass between threads, so they are dropped unless asked for. */
  readonly keepMoves?: boolean;
}

export type Answered = Outcome & { readonly line?: string };

export const job = defineJob<AnswersRequest, Answered[], Progress>(
  'answers',
  async (request, context) => {
    const solving = await Solving.of(request.puzzle, request, context, context.emit);
    const format =
      request.format === undefined ? undefined : formatOf(solving.puzzle, request.format);
    const { keepMoves = false } = request;
    const answers: Answered[] = [];
    for (const board of request.boards) {
      if (context.isCancelled()) break;
      const outcome = await solving.solve(board, keepMoves || (!!format && needsMoves(format)));
      const line =
        format && outcome.kind !== 'limit' ? answerLine(format, board, outcome) : undefined;
      const dropsMoves = outcome.kind === 'solved' && !keepMoves;
      answers.push(
        dropsMoves ? { kind: 'solved', cost: outcome.cost, line } : { ...outcome, line },
      );
    }
    return answers;
  },
);
