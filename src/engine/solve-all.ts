import type { Progress } from '@core/search/budget';
import { job as answersJob, type Answered, type AnswersRequest } from './jobs/answers';
import type { Pool } from './pool/pool';

export interface SolveAllOptions {
  readonly signal?: AbortSignal;
  /** Gets each run of answers as it is ready, in no fixed order. */
  onAnswers?(start: number, answers: Answered[]): void;
  onProgress?(progress: Progress): void;
}

/** Long enough to hide the cost of a message, short enough to share the work evenly. */
const MILLISECONDS_A_CHUNK = 40;
const LARGEST_CHUNK = 2048;

/** Solves many cases on every core. The result is in the order of the boards. */
export async function solveAll(
  pool: Pool,
  request: AnswersRequest,
  { signal, onAnswers, onProgress }: SolveAllOptions = {},
): Promise<Answered[]> {
  const { boards } = request;
  const all = new Array<Answered>(boards.length);
  let next = 0;

  async function lane(): Promise<void> {
    let size = 1;
    while (next < boards.length) {
      const start = next;
      next += Math.min(size, Math.ceil((boards.length - start) / (4 * pool.lanes)));
      const startedAt = performance.now();
      const chunk = { ...request, boards: boards.slice(start, next) };
      const answers = await pool.run(answersJob, chunk, { signal, onBatch: onProgress });
      answers.forEach((answer, index) => (all[start + index] = answer));
      onAnswers?.(start, answers);
      const wasQuick = performance.now() - startedAt < MILLISECONDS_A_CHUNK;
      size = wasQuick ? Math.min(size * 2, LARGEST_CHUNK) : Math.ceil(size / 2);
    }
  }

  await Promise.all(Array.from({ length: pool.lanes }, lane));
  return all;
}
