import type { Format } from '@core/format';
import type { Unsettled } from '@core/outcome';
import type { Puzzle } from '@core/puzzle';
import { Budget, withinBudget } from '@core/search/budget';
import type { Solver } from '@core/solver';
import { answerLine, frameAnswer, needsMoves } from '@core/text/write-cases';
import type { SolveLimits } from '@engine/solving';
import { print } from './terminal';

export interface Batch extends SolveLimits {
  readonly puzzle: Puzzle;
  readonly format: Format;
  readonly boards: readonly unknown[];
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
const CHARACTERS_A_WRITE = 65_536;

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

/**
 * Solves and prints in this thread. With `mayShare` it stops early where workers would do better,
 * or where a case needs their tables.
 */
export function answerHere(batch: Batch, solver: Solver, mayShare: boolean): Printed {
  const { puzzle, format, boards, milliseconds, tableSize } = batch;
  const wantsMoves = needsMoves(format);
  const limits = { milliseconds };
  const isWorthSharing = sharingJudge(boards.length);
  let output = '';
  let count = 0;
  let unsettled: Unsettled | undefined;
  for (; count < boards.length; count++) {
    const board = boards[count];
    if (solver.tables?.(board, tableSize).length) break;
    if (mayShare && isWorthSharing(count)) break;
    const context = { budget: new Budget(limits), wantsMoves, tables: [] };
    const outcome = withinBudget(() => solver.solve(board, puzzle.rules.start(board), context));
    if (outcome.kind === 'limit') {
      unsettled = outcome;
      break;
    }
    output += frameAnswer(format, answerLine(format, board, outcome), count);
    if (output.length >= CHARACTERS_A_WRITE) {
      print(output);
      output = '';
    }
  }
  print(output);
  return { count, unsettled };
}
