import type { Phrase } from '../locales/phrase';
import type { Failing } from './shrink';
import type { Verdict } from './verdict';

// What judging tells the window and the command line. Plain data, so it crosses IPC.

export const EXPORT_TARGETS = ['plain', 'luogu', 'hydro', 'cph'] as const;
export type ExportTarget = (typeof EXPORT_TARGETS)[number];

/** What a program was given in one run, and what it made of it. */
export interface Transcript {
  readonly input: string;
  readonly expected: string;
  readonly output: string;
  readonly errors: string;
}

/** One run of a program on one file's worth of cases. */
export interface Trial<Board = unknown> extends Failing<Board>, Transcript {
  /** That of the culprit, or `accepted`. */
  readonly verdict: Verdict;
  readonly verdicts: readonly Verdict[];
  readonly milliseconds: number;
}

export interface CaseReport extends Verdict {
  /** Of the whole run that held the case. */
  readonly milliseconds: number;
  /** Standard error, with the case on which the run failed. */
  readonly errors?: string;
  /** For a failed case that the judge would never give, the reason why not. */
  readonly beyondJudge?: Phrase;
}

export interface StressReport<Board = unknown> {
  readonly casesTried: number;
  /** Those that our own solver did not settle in time. */
  readonly casesSkipped: number;
  /** The smallest failure so far. */
  readonly failure?: Trial<Board>;
  readonly shrinkSteps: number;
}
