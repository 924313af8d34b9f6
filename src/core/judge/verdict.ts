import type { texts } from '../locales/judge/verdicts';
import { phrases, type Phrase } from '../locales/phrase';
import type { Answer } from '../outcome';

export const say = phrases<typeof texts>('judge/verdicts');

/** The ways in which a run can fail before its output is looked at. */
export type RunFault = 'timeLimit' | 'outputLimit' | 'memoryLimit' | 'runtimeError';

export type VerdictKind =
  | 'accepted'
  | 'wrongAnswer'
  | 'presentationError'
  | RunFault
  | 'compileError'
  /** The run ended on an earlier case. */
  | 'notReached';

export interface Verdict {
  readonly kind: VerdictKind;
  /** What is wrong; with `accepted`, a remark. */
  readonly explanation?: Phrase;
  /** The line that was taken as the answer. */
  readonly printed?: string;
}

/** A case with our answer to it, which has its moves where the format prints them. */
export interface SolvedCase<Board = unknown> {
  readonly board: Board;
  readonly answer: Answer;
}

export const ACCEPTED: Verdict = { kind: 'accepted' };

/** As judges abbreviate them. */
export const VERDICT_CODES: Record<VerdictKind, string> = {
  accepted: 'AC',
  wrongAnswer: 'WA',
  presentationError: 'PE',
  timeLimit: 'TLE',
  outputLimit: 'OLE',
  memoryLimit: 'MLE',
  runtimeError: 'RE',
  compileError: 'CE',
  notReached: '–',
};

export const isFailure = ({ kind }: Pick<Verdict, 'kind'>): boolean =>
  kind !== 'accepted' && kind !== 'notReached';

export const wrongAnswer = (explanation: Phrase): Verdict => ({ kind: 'wrongAnswer', explanation });

/** "Wrong answer: 6 pushes where 4 suffice". */
export function describeVerdict({ kind, explanation }: Verdict): Phrase {
  return explanation ? say('explained', { verdict: say(kind), explanation }) : say(kind);
}
