import type { Trial } from '@core/judge/reports';
import { shrink, totalSize, type Candidate } from '@core/judge/shrink';
import { loadGenerator } from '@core/puzzles/parts';
import { withDeadline } from './deadline';
import { firstMatch } from './first-match';
import { isUnsettled, MADE_CASE_LIMITS } from './reference';
import { runTrial, type Contest } from './trial';

/** Every probe that times out costs its whole limit, so probes get only this share of it. */
const PROBE_SHARE = 0.2;
/** How long each stage of shrinking a time-out may take, in time limits. */
const LIMITS_FOR_PROBING = 8;
const LIMITS_FOR_POLISHING = 6;

async function failsAlike(
  contest: Contest,
  boards: readonly unknown[],
  { verdict }: Trial,
  signal: AbortSignal,
): Promise<Trial | undefined> {
  try {
    const cases = await contest.reference.solve(boards, signal, MADE_CASE_LIMITS);
    const trial = await runTrial(contest, cases, signal);
    return trial.verdict.kind === verdict.kind ? trial : undefined;
  } catch (error) {
    if (isUnsettled(error)) return undefined;
    throw error;
  }
}

async function descend(
  contest: Contest,
  start: Trial,
  signal: AbortSignal,
  onStep: (smaller: Trial) => void,
  isWorthTrying: (candidate: Candidate<unknown>) => boolean = () => true,
): Promise<void> {
  const { puzzle, format, pool } = contest.reference;
  const steps = shrink(start, {
    puzzle,
    format,
    generator: await loadGenerator(puzzle.id),
    firstFailing: (candidates) =>
      firstMatch(candidates, pool.lanes, signal, async (candidate, signal) => {
        if (!isWorthTrying(candidate)) return undefined;
        const failure = await failsAlike(contest, candidate.boards, start, signal);
        return failure && { failure, rank: candidate.rank };
      }),
  });
  for await (const smaller of steps) onStep(smaller);
}

async function shrinkTimeOut(
  contest: Contest,
  start: Trial,
  signal: AbortSignal,
  onStep: (smaller: Trial) => void,
  millisecondsLeft: number,
): Promise<void> {
  const { milliseconds, reference } = contest;
  const trail: Trial[] = [];
  const hasty = { ...contest, milliseconds: milliseconds * PROBE_SHARE };
  // Half of what is left stays for confirming, without which the probes would be lost.
  await withDeadline(
    Math.min(milliseconds * LIMITS_FOR_PROBING, millisecondsLeft / 2),
    signal,
    (signal) => descend(hasty, start, signal, (smaller) => trail.push(smaller)),
  );

  let confirmed = start;
  const confirm = (smaller: Trial): void => onStep((confirmed = smaller));
  // The end of the trail first, as an endless loop holds at any limit; then by bisection.
  for (let low = 0, high = trail.length, next = high - 1; low < high; next = (low + high) >> 1) {
    const failure = await failsAlike(contest, trail[next].boards, start, signal);
    if (failure) confirm(failure);
    [low, high] = failure ? [next + 1, high] : [low, next];
  }

  // Steps are slow at the full limit, so only those that make the board smaller are taken.
  const sizeOf = ({ boards }: { boards: readonly unknown[] }): number =>
    totalSize(reference.puzzle, boards);
  await withDeadline(milliseconds * LIMITS_FOR_POLISHING, signal, (signal) =>
    descend(contest, confirmed, signal, confirm, (next) => sizeOf(next) < sizeOf(confirmed)),
  );
}

/** Reports ever smaller failures of the same kind, each seen under the contest's own limits. */
export function shrinkFailure(
  contest: Contest,
  start: Trial,
  signal: AbortSignal,
  onStep: (smaller: Trial) => void,
  millisecondsLeft = Infinity,
): Promise<void> {
  return start.verdict.kind === 'timeLimit'
    ? shrinkTimeOut(contest, start, signal, onStep, millisecondsLeft)
    : descend(contest, start, signal, onStep);
}
