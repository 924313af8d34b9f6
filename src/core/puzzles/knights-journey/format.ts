import type { Format } from '../../format';
import type { Moves } from '../../puzzle';
import { outsideJudgeRange } from '../../text/phrases';
import {
  COLUMN_LETTERS,
  JUDGE_SQUARES,
  LONGEST_SIDE,
  nameOf,
  say,
  squareAt,
  squareCount,
  type Chessboard,
} from './rules';

const ROW_COUNT = say('rowCount');
const COLUMN_COUNT = say('columnCount');

/** The name of a square depends on the number of rows alone. */
const namesByRows: (string | undefined)[][] = [];

function writeTour(board: Chessboard, moves: Moves): string {
  const names = (namesByRows[board.rows] ??= []);
  let line = '';
  for (let index = 0; index < moves.length; index++) {
    const square = moves[index];
    line += names[square] ??= nameOf(board, square);
  }
  return line;
}

/** A square off the board is read as the one after the last, which the rules then explain. */
function readTour(board: Chessboard, line: string): Moves | number {
  const squares: number[] = [];
  let offset = 0;
  for (const [name, letter, digits] of line.matchAll(/([A-Z])(0|[1-9]\d*)/gy)) {
    const row = Number(digits) - 1;
    const column = COLUMN_LETTERS.indexOf(letter);
    const isInside = row >= 0 && row < board.rows && column < board.columns;
    squares.push(isInside ? squareAt(board, row, column) : squareCount(board));
    offset += name.length;
  }
  return offset < line.length ? offset : Int32Array.from(squares);
}

const poj: Format<Chessboard> = {
  name: 'poj',
  judge: 'POJ 2488',
  seconds: 1,
  framing: { kind: 'counted' },
  read: (input) => ({
    rows: input.integer(ROW_COUNT, 1, LONGEST_SIDE),
    columns: input.integerOnLine(COLUMN_COUNT, 1, LONGEST_SIDE),
  }),
  write: ({ rows, columns }) => `${rows} ${columns}\n`,
  beyondJudge: (board) =>
    outsideJudgeRange(say('squareCount'), squareCount(board), 1, JUDGE_SQUARES),
  answer: { kind: 'path', none: 'impossible', accepts: 'first', write: writeTour, read: readTour },
  heading: (caseNumber) => `Scenario #${caseNumber}:`,
  emptyLine: 'after-each',
};

export const formats = [poj];
