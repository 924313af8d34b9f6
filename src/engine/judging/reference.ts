import type { Format } from '@core/format';
import type { BatchOrder } from '@core/judge/batches';
import type { SolvedCase, Verdict } from '@core/judge/verdict';
import { Refusal } from '@core/locales/phrase';
import { describeLimit } from '@core/outcome';
import { sayFailure } from '@core/protocol/failure';
import type { Puzzle } from '@core/puzzle';
import type { PuzzleId } from '@core/puzzles/ids';
import { sayReading } from '@core/text/phrases';
import { needsMoves } from '@core/text/write-cases';
import { job as checkJob } from '../jobs/check-output';
import { job as stressCasesJob } from '../jobs/stress-cases';
import type { Pool } from '../pool/pool';
import { solveAll } from '../solve-all';
import type { SolveLimits } from '../solving';

export const GIVEN_CASE_LIMITS: SolveLimits = { milliseconds: 60_000, tableSize: 'default' };
/** A generated case that takes longer is not worth the wait: there are always more. */
export const MADE_CASE_LIMITS: SolveLimits = { milliseconds: 500, tableSize: 'default' };

/** Whether our own solver reached its budget, which leaves nothing to hold a program against. */
export const isUnsettled = (error: unknown): error is Refusal =>
  error instanceof Refusal && error.phrase.code === 'unsettledCase';

/** Our side of the comparison: cases, answers and checking, all on worker threads. */
export class Reference {
  constructor(
    readonly pool: Pool,
    readonly puzzle: Puzzle,
    readonly format: Format,
  ) {}

  /** Refuses the first case that is not settled in time. */
  async solve(
    boards: readonly unknown[],
    signal?: AbortSignal,
    limits = GIVEN_CASE_LIMITS,
  ): Promise<SolvedCase[]> {
    const keepMoves = needsMoves(this.format);
    const request = { puzzle: this.puzzle.id, boards, keepMoves, ...limits };
    const outcomes = await solveAll(this.pool, request, { signal });
    return outcomes.map((answer, index) => {
      if (answer.kind !== 'limit') return { board: boards[index], answer };
      const name = sayReading('caseNumber', { number: index + 1 });
      throw new Refusal(sayFailure('unsettledCase', { name, cause: describeLimit(answer) }));
    });
  }

  /** Solves several tests at once, and keeps their grouping. */
  async solveTests(
    tests: readonly (readonly unknown[])[],
    signal?: AbortSignal,
  ): Promise<SolvedCase[][]> {
    const cases = await this.solve(tests.flat(), signal);
    let next = 0;
    return tests.map(({ length }) => cases.slice(next, (next += length)));
  }

  generate(order: BatchOrder, signal?: AbortSignal): Promise<SolvedCase[]> {
    return this.pool.run(
      stressCasesJob,
      { ...this.names, ...order, ...MADE_CASE_LIMITS },
      { signal },
    );
  }

  check(cases: readonly SolvedCase[], output: string, signal?: AbortSignal): Promise<Verdict[]> {
    return this.pool.run(checkJob, { ...this.names, cases, output }, { signal });
  }

  private get names(): { puzzle: PuzzleId; format: string } {
    return { puzzle: this.puzzle.id, format: this.format.name };
  }
}
