import { casesPerFile, judgeObjection, type Format } from '../format';
import type { Puzzle } from '../puzzle';
import type { Located } from './location';
import { sayReading as say } from './phrases';
import { Reader, type Doubt } from './reader';

export const MOST_CASES = 100_000;
export const MOST_FILE_BYTES = 64 * 2 ** 20;

const HEADING_WORDS =
  'sample +input|input +sample|example +input|input|样例输入|输入样例|输入示例|示例输入|输入';
const HEADING = new RegExp(
  `[【[]?(?:${HEADING_WORDS}) *#? ?\\d{0,4}[】\\]]? ?:?(?: ?复制)?[ \\t]*(?=\\n)`,
  'iy',
);
const TERMINATOR = /0[ \t]+0(?=\s|$)/y;

export interface Reading<Board> {
  readonly boards: Board[];
  /** The first reason why the judge could not hold this file. Needs `judging` to be complete. */
  readonly departure?: Located;
  readonly doubts: Doubt<Board>[];
}

export interface ReadOptions<Board = unknown> {
  /** Also hold each case against the judge's limits and guarantees. */
  readonly judging?: boolean;
  /** Let incomplete boards through, as while the user types. */
  readonly drafts?: boolean;
  /** Sees each board as it is read. One that it takes, by returning true, is left out of `boards`. */
  readonly take?: (board: Board) => boolean;
}

/** Reads a whole file of cases. Throws a `ReadError` at the first thing that cannot be read. */
export function readCases<Board>(
  puzzle: Puzzle<Board>,
  format: Format<Board>,
  text: string,
  { judging = false, drafts = false, take }: ReadOptions<Board> = {},
): Reading<Board> {
  const input = new Reader<Board>(text);
  const boards: Board[] = [];
  const judgeMost = casesPerFile(format);
  let found = 0;
  let first: Board | undefined;

  function readCase(): void {
    const start = input.offset;
    if (found === MOST_CASES) input.fail(say('tooManyCases', { most: MOST_CASES }), start);
    if (found === judgeMost) input.tolerate(say('judgeCaseCount', { most: judgeMost }), start);
    input.caseIndex = found;
    const board = format.read(input, first);
    first ??= board;
    input.endLine();
    const lack = drafts ? undefined : puzzle.lacks(board).at(0);
    if (lack) input.fail(lack, start);
    const objection = judging && !input.departure && judgeObjection(format, board);
    if (objection) input.tolerate(objection, start);
    found++;
    if (!take?.(board)) boards.push(board);
  }

  if (input.take(HEADING)) input.tolerate(say('heading'), 0, input.offset);
  if (input.atEnd()) input.fail(say('noCases'), 0);

  if (format.framing.kind === 'counted') {
    const countOffset = input.offset;
    const count = input.integer(say('caseCount'), 0, MOST_CASES);
    input.endLine();
    while (found < count && !input.atEnd()) readCase();
    if (found < count) {
      input.fail(say('fewerCases', { count, found }), countOffset);
    }
    if (!input.atEnd()) input.fail(say('moreCases', { count }), input.offset);
  } else if (format.framing.kind === 'terminated') {
    let isTerminated = false;
    while (!input.atEnd() && !(isTerminated = input.take(TERMINATOR))) readCase();
    if (!isTerminated) input.tolerate(say('noTerminator'), input.offset);
    if (!input.atEnd()) input.fail(say('afterTerminator'), input.offset);
  } else {
    while (!input.atEnd()) readCase();
  }
  if (found === 0) input.tolerate(say('noCases'), 0);
  return { boards, departure: input.departure, doubts: input.doubts };
}
