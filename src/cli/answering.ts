import type { Format } from '@core/format';
import type { Unsettled } from '@core/outcome';
import type { Puzzle } from '@core/puzzle';
import { Budget, withinBudget } from '@core/search/budget';
import type { Solver } from '@core/solver';
import { answerLine, frameAnswer, needsMoves } from '@core/text/write-cases';
import type { SolveLimits } from '@engine/solving';
import { print } from './terminal';

export interface Job extends SolveLimits {
  readonly puzzle: Puzzle;
  readonly format: Format;
}

export interface Batch extends Job {
  readonly boards: readonly unknown[];
  /** How many answers precede these boards', which numbered headings go on from. */
  readonly casesBefore: number;
}

/** How far the printing got. Later answers would be taken for this case's, so a limit stops it. */
export interface Printed {
  readonly count: number;
  readonly unsettled?: Unsettled;
}

const MILLISECONDS_A_LAP = 60;
const MILLISECONDS_OF_WARMING_UP = 200;
/** Workers take about 50 ms to start and have to warm up again, which only long work repays. */
const MILLISECONDS_WORTH_SHARING = 400;
/** Below this, passing a case to a worker and back costs more than the other cores save. */
const MILLISECONDS_WORTH_SENDING = 0.06;
/** Reading the clock costs as much as the cheapest cases, so a long run reads it less often. */
const CASES_TIMED_ONE_BY_ONE = 1024;
const CASES_A_GLANCE = 8;
const CHARACTERS_A_WRITE = 65_536;
/** A slower case waits until the file is read, so that a fault in the file is soon reported. */
const MILLISECONDS_AN_EARLY_CASE = 250;
const ANSWERS_A_JOIN = 1024;
const NO_TABLES = [] as const;

const needsTables = ({ tableSize }: Job, solver: Solver, board: unknown): boolean =>
  Boolean(solver.tables?.(board, tableSize).length);

function processorMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Makes a judge of whether workers would finish the batch sooner. It goes by the latest lap, since
 * cold code makes the first cases look slow, and by processor time, since a busy machine does too.
 */
function sharingJudge(total: number): (done: number) => boolean {
  const first = processorMilliseconds();
  let lap = { endsAt: Date.now() + MILLISECONDS_A_LAP, used: first, done: 0 };
  return (done) => {
    if (done > CASES_TIMED_ONE_BY_ONE && done % CASES_A_GLANCE !== 0) return false;
    if (Date.now() < lap.endsAt || done === lap.done) return false;
    const before = lap;
    lap = { endsAt: Date.now() + MILLISECONDS_A_LAP, used: processorMilliseconds(), done };
    const each = (lap.used - before.used) / (done - before.done);
    const left = total - done;
    return (
      left > 1 &&
      lap.used - first > MILLISECONDS_OF_WARMING_UP &&
      each > MILLISECONDS_WORTH_SENDING &&
      each * left > MILLISECONDS_WORTH_SHARING
    );
  };
}

/** Solves one board after another, and gives the text of each answer or why there is none. */
function answerer(job: Job, solver: Solver): (board: unknown, index: number) => string | Unsettled {
  const { puzzle, format, milliseconds } = job;
  const wantsMoves = needsMoves(format);
  const limits = { milliseconds };
  return (board, index) => {
    const context = { budget: new Budget(limits), wantsMoves, tables: NO_TABLES };
    const outcome = withinBudget(() => solver.solve(board, puzzle.rules.start(board), context));
    if (outcome.kind === 'limit') return outcome;
    return frameAnswer(format, answerLine(format, board, outcome), index);
  };
}

/**
 * Answers the cheap cases at the head of a file while it is being read, since keeping their boards
 * costs the garbage collector more than solving them. The answers are held back, because a file
 * with an unreadable case gets none.
 */
export class EarlyAnswers {
  count = 0;
  private readonly held: string[] = [];
  private latest: string[] = [];

  /** Takes boards until one is slow, needs tables, or would be better off with the workers. */
  taker(job: Job, solver: Solver): (board: unknown) => boolean {
    const milliseconds = Math.min(job.milliseconds ?? Infinity, MILLISECONDS_AN_EARLY_CASE);
    const answer = answerer({ ...job, milliseconds }, solver);
    const isWorthSharing = sharingJudge(Infinity);
    let isOver = false;
    return (board) => {
      isOver ||= needsTables(job, solver, board) || isWorthSharing(this.count);
      if (isOver) return false;
      const text = answer(board, this.count);
      if (typeof text === 'string') this.hold(text);
      else isOver = true;
      return !isOver;
    };
  }

  print(): void {
    for (const text of this.held) print(text);
    print(this.latest.join(''));
  }

  /** Joining leaves the collector one flat string in place of thousands of pieces. */
  private hold(text: string): void {
    this.count++;
    if (this.latest.push(text) < ANSWERS_A_JOIN) return;
    this.held.push(this.latest.join(''));
    this.latest = [];
  }
}

/**
 * Solves and prints in this thread. With `mayShare` it stops early where workers would do better,
 * or where a case needs their tables.
 */
export function answerHere(batch: Batch, solver: Solver, mayShare: boolean): Printed {
  const { boards, casesBefore } = batch;
  const answer = answerer(batch, solver);
  const isWorthSharing = sharingJudge(boards.length);
  let output = '';
  let count = 0;
  let unsettled: Unsettled | undefined;
  for (; count < boards.length; count++) {
    if (needsTables(batch, solver, boards[count])) break;
    if (mayShare && isWorthSharing(count)) break;
    const text = answer(boards[count], casesBefore + count);
    if (typeof text !== 'string') {
      unsettled = text;
      break;
    }
    output += text;
    if (output.length >= CHARACTERS_A_WRITE) {
      print(output);
      output = '';
    }
  }
  print(output);
  return { count, unsettled };
}
