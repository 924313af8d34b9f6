import type { Format } from '@core/format';
import type { BatchOrder } from '@core/judge/batches';
import { say, type SolvedCase, type Verdict } from '@core/judge/verdict';
import { Refusal } from '@core/locales/phrase';
import type { Puzzle } from '@core/puzzle';
import type { PuzzleId } from '@core/puzzles/ids';
import { needsMoves } from '@core/text/write-cases';
import { job as checkJob } from '../jobs/check-output';
import { job as stressCasesJob } from '../jobs/stress-cases';
import type { Pool } from '../pool/pool';
import { solveAll } from '../solve-all';

const MILLISECONDS_FOR_A_GIVEN_CASE = 60_000;
/** A generated case that takes longer is not worth the wait: there are always more. */
export const MILLISECONDS_FOR_A_MADE_CASE = 500;

/** Our own solver reached its budget, so there is no answer to hold a program against. */
export class NoReferenceAnswer extends Refusal {}

/** Our side of the comparison: cases, answers and checking, all on worker threads. */
export class Reference {
  constructor(
    readonly pool: Pool,
    readonly puzzle: Puzzle,
    readonly format: Format,
  ) {}

  /** Throws `NoReferenceAnswer` at the first case that is not settled in time. */
  async solve(
    boards: readonly unknown[],
    signal?: AbortSignal,
    milliseconds = MILLISECONDS_FOR_A_GIVEN_CASE,
  ): Promise<SolvedCase[]> {
    const keepMoves = needsMoves(this.format);
    const request = { puzzle: this.puzzle.id, boards, keepMoves, milliseconds };
    const outcomes = await solveAll(this.pool, { ...request, tableSize: 'default' }, { signal });
    return outcomes.map((answer, index) => {
      if (answer.kind !== 'limit') return { board: boards[index], answer };
      throw new NoReferenceAnswer(say('noReferenceAnswer', { number: index + 1 }));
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
    const limits = { milliseconds: MILLISECONDS_FOR_A_MADE_CASE, tableSize: 'default' } as const;
    return this.pool.run(stressCasesJob, { ...this.names, ...order, ...limits }, { signal });
  }

  check(cases: readonly SolvedCase[], output: string, signal?: AbortSignal): Promise<Verdict[]> {
    return this.pool.run(checkJob, { ...this.names, cases, output }, { signal });
  }

  private get names(): { puzzle: PuzzleId; format: string } {
    return { puzzle: this.puzzle.id, format: this.format.name };
  }
}
