import type { Format } from '@core/format';
import { expectedOutput } from '@core/judge/check-output';
import type { Trial } from '@core/judge/reports';
import { ACCEPTED, isFailure, type SolvedCase, type Verdict } from '@core/judge/verdict';
import { writeCases } from '@core/text/write-cases';
import type { Program } from '../programs/program';
import { runProcess } from '../programs/run-process';
import { describeFault } from './describe-fault';
import type { Reference } from './reference';

/** A program on trial. */
export interface Contest {
  readonly reference: Reference;
  readonly program: Program;
  /** For each run. */
  readonly milliseconds: number;
}

/** Room for stray output, yet little enough that endless printing ends well before the time. */
const SPARE_OUTPUT_BYTES = 128 * 1024;
const MOST_OUTPUT_BYTES = 64 * 2 ** 20;
/** Where any path will do, a depth-first search may visit most positions on its way. */
const LONGEST_PATH = 400_000;

export function contestOf(reference: Reference, program: Program, seconds?: number): Contest {
  const milliseconds = 1000 * (seconds ?? reference.format.seconds * program.timeFactor);
  return { reference, program, milliseconds };
}

function outputLimit({ answer }: Format, expected: string, count: number): number {
  const detours = answer.kind === 'path' && answer.accepts === 'any' ? count * LONGEST_PATH : 0;
  return 4 * expected.length + Math.min(SPARE_OUTPUT_BYTES + detours, MOST_OUTPUT_BYTES);
}

/** Runs the program once on the cases, and judges what it does. */
export async function runTrial(
  { reference, program, milliseconds }: Contest,
  cases: readonly SolvedCase[],
  signal?: AbortSignal,
): Promise<Trial> {
  const { format } = reference;
  const boards = cases.map(({ board }) => board);
  const input = writeCases(format, boards);
  const expected = expectedOutput(format, cases);
  const outputBytes = outputLimit(format, expected, cases.length);
  const limits = { milliseconds, outputBytes, memoryBytes: program.memoryBytes };
  const { fault, status, ...run } = await runProcess(program.command, limits, { input, signal });

  let verdicts =
    run.output === expected
      ? cases.map(() => ACCEPTED)
      : await reference.check(cases, run.output, signal);
  let culprit = verdicts.findIndex(isFailure);
  if (fault) {
    // The best guess is the first case without a right answer; output may have been held back.
    if (culprit < 0) culprit = cases.length - 1;
    const ending: Verdict = { kind: fault, explanation: describeFault(fault, status, limits) };
    verdicts = verdicts.with(culprit, ending).fill({ kind: 'notReached' }, culprit + 1);
  }
  const verdict = verdicts[culprit] ?? ACCEPTED;
  return { ...run, boards, input, expected, verdicts, verdict, culprit: Math.max(culprit, 0) };
}
