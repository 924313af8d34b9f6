import type { StressReport, Trial } from '@core/judge/reports';
import { totalSize } from '@core/judge/shrink';
import { withDeadline } from './deadline';
import { Hunt, isExhaustion } from './hunt';
import { shrinkFailure } from './shrink-failure';
import type { Contest } from './trial';

export interface StressOptions {
  readonly seed: number;
  /** For hunting and shrinking together. */
  readonly seconds: number;
  /** Aborting ends the test early, with what it has found so far. */
  readonly signal?: AbortSignal;
  onProgress?(report: StressReport): void;
}

/** Shrinking can stick at a board that is not the smallest, so a few more failures get a turn. */
const SECOND_TRIES = 4;
const BATCHES_FOR_A_SECOND_TRY = 10;
const MILLISECONDS_FOR_SECOND_TRIES = 2000;

/** Hunts for a case that defeats the program, and shrinks it. */
export async function stress(contest: Contest, options: StressOptions): Promise<StressReport> {
  const { seed, seconds, signal, onProgress } = options;
  const sizeOf = ({ boards }: Trial): number => totalSize(contest.reference.puzzle, boards);
  let failure: Trial | undefined;
  let shrinkSteps = 0;
  const hunt: Hunt = new Hunt(contest, seed, () => onProgress?.(report()));
  const report = (): StressReport => {
    const { casesTried, casesSkipped } = hunt;
    return { casesTried, casesSkipped, failure, shrinkSteps };
  };

  function keep(smaller: Trial): void {
    if (failure) shrinkSteps++;
    failure = smaller;
    onProgress?.(report());
  }

  async function tryForSmaller(first: Trial, signal: AbortSignal): Promise<void> {
    for (let tries = 0; tries < SECOND_TRIES; tries++) {
      const other = await hunt.nextFailure(signal, BATCHES_FOR_A_SECOND_TRY);
      if (other?.verdict.kind !== first.verdict.kind) return;
      let smallest = other;
      await shrinkFailure(contest, other, signal, (smaller) => (smallest = smaller));
      if (sizeOf(smallest) < sizeOf(failure ?? first)) keep(smallest);
    }
  }

  const endsAt = performance.now() + seconds * 1000;
  await withDeadline(seconds * 1000, signal, async (signal) => {
    const first = await hunt.nextFailure(signal);
    if (!first) return;
    keep(first);
    await shrinkFailure(contest, first, signal, keep, endsAt - performance.now());
    if (isExhaustion(first.verdict)) return;
    await withDeadline(MILLISECONDS_FOR_SECOND_TRIES, signal, (soon) => tryForSmaller(first, soon));
  });
  return report();
}
