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

/** Workers take about 50 ms to start and have to warm up again, which only long work repays. */
const MILLISECONDS_BEFORE_JUDGING = 120;
const MILLISECONDS_WORTH_SHARING = 400;
/** Below this, passing a case to a worker costs as much as solving it. */
const MILLISECONDS_WORTH_SENDING = 0.025;
const CHARACTERS_A_WRITE = 65_536;

function isWorthSharing(elapsed: number, done: number, left: number): boolean {
  const each = elapsed / done;
  return (
    left > 1 &&
    elapsed > MILLISECONDS_BEFORE_JUDGING &&
    each > MILLISECONDS_WORTH_SENDING &&
    each * left > MILLISECONDS_WORTH_SHARING
  );
}

/**
 * Solves and prints in this thread. With `mayShare` it stops early where workers would do better,
 * or where a case needs their tables.
 */
export function answerHere(batch: Batch, solver: Solver, mayShare: boolean): Printed {
  const { puzzle, format, boards, milliseconds, tableSize } = batch;
  const wantsMoves = needsMoves(format);
  const limits = { milliseconds };
  const startedAt = Date.now();
  let output = '';
  let count = 0;
  let unsettled: Unsettled | undefined;
  for (; count < boards.length; count++) {
    const board = boards[count];
    if (solver.tables?.(board, tableSize).length) break;
    if (mayShare && isWorthSharing(Date.now() - startedAt, count, boards.length - count)) break;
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
