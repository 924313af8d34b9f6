import type { Format } from '../../format';
import { heightOf, makeGrid, widthOf, type Grid } from '../../grid/grid';
import { gridText, readSizedGrid, sidesBeyond, writeSizedGrid } from '../../grid/text';
import { letterPath } from '../../text/letter-path';
import { BOX, FLOOR, LONGEST_SIDE, MOVE_LETTERS, PLAYER, ROCK, TARGET } from './rules';

/** In the order of the digits that stand for them at HDU. */
const SYMBOLS = FLOOR + ROCK + BOX + TARGET + PLAYER;
const DIGITS = '01234';

const symbolText = gridText({ symbols: SYMBOLS, unique: BOX + TARGET + PLAYER });
const digitText = gridText({ symbols: DIGITS, unique: '234', spaced: true });

function respeller(from: string, to: string): (maze: Grid) => Grid {
  const spelling = new Array<string>(128);
  for (const symbol of from) spelling[symbol.charCodeAt(0)] = to[from.indexOf(symbol)];
  return (maze) =>
    makeGrid(
      heightOf(maze),
      widthOf(maze),
      (row, column) => spelling[maze.rows[row].charCodeAt(column)],
    );
}

const fromDigits = respeller(DIGITS, SYMBOLS);
const toDigits = respeller(SYMBOLS, DIGITS);

const POJ_SIDES = { least: 1, most: 20 };
const HDU_SIDES = { least: 2, most: 7 };

const path = { kind: 'path', none: 'Impossible.', ...letterPath(MOVE_LETTERS) } as const;

const poj: Format<Grid> = {
  name: 'poj',
  judge: 'POJ 1475',
  seconds: 1,
  framing: { kind: 'terminated' },
  read: (input) => readSizedGrid(input, symbolText, LONGEST_SIDE),
  write: (maze) => writeSizedGrid(maze, symbolText),
  beyondJudge: (maze) => sidesBeyond(maze, POJ_SIDES.least, POJ_SIDES.most),
  answer: { ...path, accepts: 'cheapest' },
  heading: (caseNumber) => `Maze #${caseNumber}`,
  emptyLine: 'after-each',
};

const acwing: Format<Grid> = {
  ...poj,
  name: 'acwing-174',
  judge: 'AcWing 174',
  answer: { ...path, accepts: 'first' },
};

const hdu: Format<Grid> = {
  name: 'hdu-1254',
  judge: 'HDU 1254',
  seconds: 1,
  framing: { kind: 'counted', most: 20 },
  read: (input) => fromDigits(readSizedGrid(input, digitText, LONGEST_SIDE)),
  write: (maze) => writeSizedGrid(toDigits(maze), digitText),
  beyondJudge: (maze) => sidesBeyond(maze, HDU_SIDES.least, HDU_SIDES.most),
  answer: { kind: 'count', none: '-1' },
};

export const formats = [poj, acwing, hdu];

export function judgeSides({ name }: Format<Grid>): { least: number; most: number } {
  return name === hdu.name ? HDU_SIDES : POJ_SIDES;
}
