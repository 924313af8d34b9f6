import { paint } from '../../grid/edits';
import { areaOf, symbolAt, widthOf, type Grid } from '../../grid/grid';
import { phrases } from '../../locales/phrase';
import type { texts } from '../../locales/puzzles/dearboys-puzzle';
import type { Rules } from '../../puzzle';
import { NO_SUCH_MOVE } from '../common';
import { EMPTY, EMPTY_CODE, Links } from './links';

export const say = phrases<typeof texts>('puzzles/dearboys-puzzle');

export { EMPTY };
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const LONGEST_SIDE = 20;
export const JUDGE_LETTERS = 'ABCD';
export const JUDGE_SIDE = 10;

const MOST_CELLS = LONGEST_SIDE ** 2;
const FIRST_LETTER_CODE = LETTERS.charCodeAt(0);

/** The effect of a move. The state is the grid of the cards that are left. */
export interface Link {
  readonly letter: string;
  /** Two to four cells: one card, the turns, and the other card. */
  readonly corners: readonly number[];
}

/** A move is the two cells that it empties, in either order. */
export const pairMove = (a: number, b: number): number =>
  Math.min(a, b) * MOST_CELLS + Math.max(a, b);

export const cellsOfMove = (move: number): [number, number] => [
  Math.floor(move / MOST_CELLS),
  move % MOST_CELLS,
];

/** The cells of each letter on the grid, in row order. */
export function cardsByLetter(grid: Grid): Map<string, number[]> {
  const cards = new Map<string, number[]>();
  const listOfLetter = new Array<number[] | undefined>(LETTERS.length);
  let cell = 0;
  for (const row of grid.rows) {
    for (let column = 0; column < row.length; column++, cell++) {
      const code = row.charCodeAt(column);
      if (code === EMPTY_CODE) continue;
      const others = listOfLetter[code - FIRST_LETTER_CODE];
      if (others) others.push(cell);
      else cards.set(row[column], (listOfLetter[code - FIRST_LETTER_CODE] = [cell]));
    }
  }
  return cards;
}

export const rules: Rules<Grid, Grid, Link> = {
  start: (board) => board,

  moves(_board, cards) {
    const links = new Links(cards);
    const moves: number[] = [];
    for (const cells of cardsByLetter(cards).values()) {
      for (const a of cells) {
        for (const b of cells) if (a < b && links.joins(a, b)) moves.push(pairMove(a, b));
      }
    }
    return moves.sort((a, b) => a - b);
  },

  apply(_board, cards, move) {
    const [a, b] = cellsOfMove(move);
    if (a >= b || b >= areaOf(cards)) return NO_SUCH_MOVE;
    const [letter, other] = [symbolAt(cards, a), symbolAt(cards, b)];
    if (letter === EMPTY || other === EMPTY) return { illegal: say('picksEmpty') };
    if (letter !== other) return { illegal: say('lettersDiffer', { letter, other }) };
    const corners = new Links(cards).corners(a, b);
    if (!corners) return { illegal: say('noLink') };
    return { state: paint(paint(cards, a, EMPTY), b, EMPTY), effect: { letter, corners } };
  },

  isGoal: (_board, { rows }) => rows.every((row) => row === EMPTY.repeat(row.length)),

  notate(_board, cards, move) {
    const [a, b] = cellsOfMove(move);
    const width = widthOf(cards);
    const place = (cell: number): string => `${Math.floor(cell / width) + 1},${(cell % width) + 1}`;
    return `${symbolAt(cards, a)} ${place(a)}–${place(b)}`;
  },
};
