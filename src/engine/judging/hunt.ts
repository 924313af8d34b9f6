import { casesPerFile } from '@core/format';
import type { Trial } from '@core/judge/reports';
import { isFailure, type SolvedCase, type Verdict } from '@core/judge/verdict';
import { firstMatch } from './first-match';
import { runTrial, type Contest } from './trial';

const MOST_CASES_A_RUN = 100;
/** State left over from the last case shows only where a run has two. */
const LEAST_CASES_A_RUN = 2;
const BATCH_SHRINKAGE = 4;

/** A right program may use up time or memory over many cases, so these count only for one alone. */
export const isExhaustion = ({ kind }: Verdict): boolean =>
  kind === 'timeLimit' || kind === 'memoryLimit';

/** Feeds a program generated cases, batch after batch, until one of them defeats it. */
export class Hunt {
  casesTried = 0;
  casesSkipped = 0;
  private nextBatch = 0;
  private batchSize: number;

  constructor(
    private readonly contest: Contest,
    private readonly seed: number,
    private readonly onProgress: () => void,
  ) {
    this.batchSize = Math.min(casesPerFile(contest.reference.format), MOST_CASES_A_RUN);
  }

  /** Goes on from the last failure, for at most so many batches. */
  async nextFailure(signal: AbortSignal, mostBatches = Infinity): Promise<Trial | undefined> {
    const { reference } = this.contest;
    const end = this.nextBatch + mostBatches;
    while (this.nextBatch < end) {
      const numbers = numbersBetween(this.nextBatch, end);
      const suspect = await firstMatch(numbers, reference.pool.lanes, signal, (number, signal) =>
        this.tryBatch(number, signal),
      );
      this.nextBatch = suspect ? suspect.number + 1 : end;
      if (!suspect) break;
      const { trial, cases } = suspect;
      const failure = isExhaustion(trial.verdict) ? await this.tryAlone(cases, signal) : trial;
      if (failure) return failure;
      const smaller = Math.max(LEAST_CASES_A_RUN, Math.floor(this.batchSize / BATCH_SHRINKAGE));
      this.batchSize = Math.min(this.batchSize, smaller);
    }
    return undefined;
  }

  private async tryBatch(
    number: number,
    signal: AbortSignal,
  ): Promise<{ number: number; cases: SolvedCase[]; trial: Trial } | undefined> {
    const count = this.batchSize;
    const cases = await this.contest.reference.generate({ seed: this.seed, number, count }, signal);
    this.casesSkipped += count - cases.length;
    if (cases.length === 0) return undefined;
    const trial = await runTrial(this.contest, cases, signal);
    if (!isExhaustion(trial.verdict)) this.count(cases.length);
    return isFailure(trial.verdict) ? { number, cases, trial } : undefined;
  }

  /** One case a run and one run at a time, so that nothing of ours competes with the program. */
  private tryAlone(cases: readonly SolvedCase[], signal: AbortSignal): Promise<Trial | undefined> {
    return firstMatch(cases, 1, signal, async (solvedCase, signal) => {
      const trial = await runTrial(this.contest, [solvedCase], signal);
      this.count(1);
      return isFailure(trial.verdict) ? trial : undefined;
    });
  }

  private count(cases: number): void {
    this.casesTried += cases;
    this.onProgress();
  }
}

function* numbersBetween(first: number, end: number): Iterable<number> {
  for (let number = first; number < end; number++) yield number;
}
