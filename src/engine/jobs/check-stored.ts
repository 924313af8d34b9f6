import { checkAnswer } from '@core/judge/check-answer';
import { isFailure } from '@core/judge/verdict';
import type { Phrase } from '@core/locales/phrase';
import { formatOf } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { defineJob } from '../pool/job';
import { Solving, type SolveLimits } from '../solving';

interface Request extends SolveLimits {
  readonly puzzle: PuzzleId;
  /** The suite's format now. */
  readonly format: string;
  readonly stored: readonly { board: unknown; line: string; format: string }[];
}

/** What is wrong with each stored answer. A case that we cannot settle is not flagged. */
export const job = defineJob<Request, (Phrase | undefined)[]>(
  'check-stored',
  async (request, context) => {
    const solving = await Solving.of(request.puzzle, request, context);
    const { puzzle } = solving;
    const faults: (Phrase | undefined)[] = [];
    for (const { board, line, format } of request.stored) {
      if (context.isCancelled()) break;
      const answer = await solving.solve(board, true);
      // Judges may share their input and differ in their output, so the user may have corrected it.
      const verdicts =
        answer.kind === 'limit'
          ? []
          : [format, request.format].map((name) =>
              checkAnswer(puzzle, formatOf(puzzle, name), { board, answer }, line),
            );
      faults.push(verdicts.every(isFailure) ? verdicts.at(0)?.explanation : undefined);
    }
    return faults;
  },
);
