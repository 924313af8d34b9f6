import { casesPerFile, judgeObjection, type Format } from '../format';
import type { Puzzle } from '../puzzle';
import type { Located } from './location';
import { sayReading as say } from './phrases';
import { Reader, type Doubt } from './reader';

export const MOST_CASES = 100_000;
export const MOST_FILE_BYTES = 64 * 2 ** 20;

const HEADING_WORDS =
  'sample input|input sample|example input|input|样例输入|输入样例|输入示例|示例输入|输入';
const HEADING = new RegExp(
  `[【[]?(?:${HEADING_WORDS}) ?#? ?\\d{0,4}[】\\]]? ?:?(?: ?复制)?[ \\t]*(?=\\n)`,
  'iy',
);
const TERMINATOR = /0[ \t]+0(?=\s|$)/y;

export interface Reading<Board> {
  readonly boards: Board[];
  /** The first reason why the judge could not hold this file. Needs `judging` to be complete. */
  readonly departure?: Located;
  readonly doubts: Doubt<Board>[];
}

export interface ReadOptions {
  /** Also hold each case against the judge's limits and guarantees. */
  readonly judging?: boolean;
  /** Let incomplete boards through, as while the user types. */
  readonly drafts?: boolean;
}

/** Reads a whole file of cases. Throws a `ReadError` at the first thing that cannot be read. */
export function readCases<Board>(
  puzzle: Puzzle<Board>,
  format: Format<Board>,
  text: string,
  { judging = false, drafts = false }: ReadOptions = {},
): Reading<Board> {
  const input = new Reader<Board>(text);
  const boards: Board[] = [];
  const judgeMost = casesPerFile(format);

  function readCase(): void {
    const start = input.offset;
    if (boards.length === MOST_CASES) input.fail(say('tooManyCases', { most: MOST_CASES }), start);
    if (boards.length === judgeMost)
      input.tolerate(say('judgeCaseCount', { most: judgeMost }), start);
    input.caseIndex = boards.length;
    const board = format.read(input, boards[0]);
    input.endLine();
    const lack = drafts ? undefined : puzzle.lacks(board).at(0);
    if (lack) input.fail(lack, start);
    const objection = judging && !input.departure && judgeObjection(format, board);
    if (objection) input.tolerate(objection, start);
    boards.push(board);
  }

  if (input.take(HEADING)) input.tolerate(say('heading'), 0, input.offset);
  if (input.atEnd()) input.fail(say('noCases'), 0);

  if (format.framing.kind === 'counted') {
    const countOffset = input.offset;
    const count = input.integer(say('caseCount'), 0, MOST_CASES);
    input.endLine();
    while (boards.length < count && !input.atEnd()) readCase();
    if (boards.length < count) {
      input.fail(say('fewerCases', { count, found: boards.length }), countOffset);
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
  if (boards.length === 0) input.tolerate(say('noCases'), 0);
  return { boards, departure: input.departure, doubts: input.doubts };
}
