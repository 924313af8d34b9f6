import { judgeObjection } from '@core/format';
import type { CaseReport, Transcript, Trial } from '@core/judge/reports';
import { isFailure, say, type SolvedCase, type Verdict } from '@core/judge/verdict';
import { splitForJudge } from '@core/text/write-cases';
import { firstMatch } from './first-match';
import { runTrial, type Contest } from './trial';

export interface JudgeOptions {
  readonly signal?: AbortSignal;
  /** Gets the reports of each run as it ends; `start` counts cases through all the tests. */
  onReports?(start: number, reports: CaseReport[], transcript: Transcript): void;
}

const MOST_RUNS_ALONE = 100;

/** Output is held back in buffers, so only running cases alone shows which one stops a program. */
async function pinDown(
  contest: Contest,
  cases: readonly SolvedCase[],
  trial: Trial,
  signal: AbortSignal,
): Promise<readonly Verdict[]> {
  const { verdict, verdicts, culprit } = trial;
  const ranToItsEnd = ['accepted', 'wrongAnswer', 'presentationError'].includes(verdict.kind);
  if (ranToItsEnd || cases.length === 1) return verdicts;

  const alone = verdicts.slice(0, culprit);
  for (const solvedCase of cases.slice(culprit, culprit + MOST_RUNS_ALONE)) {
    const [single] = (await runTrial(contest, [solvedCase], signal)).verdicts;
    alone.push(single);
    if (single.kind === verdict.kind) return [...alone, ...verdicts.slice(alone.length)];
  }
  const cause = verdict.explanation ?? say(verdict.kind);
  return verdicts.with(culprit, { ...verdict, explanation: say('notAlone', { cause }) });
}

/** Runs a program on each test, cut into as many files as the judge would need for it. */
export async function judgeTests(
  contest: Contest,
  tests: readonly (readonly SolvedCase[])[],
  { signal, onReports }: JudgeOptions = {},
): Promise<CaseReport[]> {
  const { format, pool } = contest.reference;
  let count = 0;
  const files = tests
    .flatMap((cases) => splitForJudge(format, cases))
    .map((cases) => ({ cases, start: (count += cases.length) - cases.length }));
  const all = new Array<CaseReport>(count);

  await firstMatch(files, pool.lanes, signal, async ({ cases, start }, signal) => {
    const trial = await runTrial(contest, cases, signal);
    const verdicts = await pinDown(contest, cases, trial, signal);
    const bearsErrors = verdicts.findIndex(({ kind }) => kind === trial.verdict.kind);
    const reports = verdicts.map((verdict, index) => ({
      ...verdict,
      milliseconds: trial.milliseconds,
      errors: index === bearsErrors ? trial.errors : undefined,
      beyondJudge: isFailure(verdict) ? judgeObjection(format, cases[index].board) : undefined,
    }));
    reports.forEach((report, index) => (all[start + index] = report));
    const { input, expected, output, errors } = trial;
    onReports?.(start, reports, { input, expected, output, errors });
    return undefined;
  });
  return all;
}
