import { phrases } from '../../locales/phrase';
import type { texts } from '../../locales/puzzles/frog-cups';
import type { Rules } from '../../puzzle';
import { NO_SUCH_MOVE } from '../common';

export const say = phrases<typeof texts>('puzzles/frog-cups');

export const WHITE = 'W';
export const BLACK = 'B';
export const EMPTY = '*';
export const MOST_CUPS = 21;
export const LONGEST_JUMP = 3;

/** Two rows of one length, one symbol a cup. */
export interface Cups {
  readonly start: string;
  readonly goal: string;
}

export interface Jump {
  readonly from: number;
  readonly to: number;
}

export const countOf = (row: string, symbol: string): number => row.split(symbol).length - 1;

export function swapCups(row: string, first: number, second: number): string {
  return [...row].with(first, row[second]).with(second, row[first]).join('');
}

/** A state is a row, and a move is the cup, counted from 0, whose frog jumps. */
export const rules: Rules<Cups, string, Jump> = {
  start: ({ start }) => start,

  moves(_cups, row) {
    const empty = row.indexOf(EMPTY);
    const last = Math.min(row.length - 1, empty + LONGEST_JUMP);
    const moves = [];
    for (let cup = Math.max(0, empty - LONGEST_JUMP); cup <= last; cup++) {
      if (cup !== empty) moves.push(cup);
    }
    return moves;
  },

  apply(_cups, row, from) {
    if (from >= row.length) return NO_SUCH_MOVE;
    const to = row.indexOf(EMPTY);
    if (from === to) return { illegal: say('noFrog') };
    const distance = Math.abs(from - to);
    if (distance > LONGEST_JUMP) return { illegal: say('tooFar', { distance }) };
    return { state: swapCups(row, from, to), effect: { from, to } };
  },

  isGoal: ({ goal }, row) => row === goal,

  notate: (_cups, row, from) => `${from + 1}→${row.indexOf(EMPTY) + 1}`,
};
