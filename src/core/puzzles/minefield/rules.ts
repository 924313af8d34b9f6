import { ARROWS, findSymbol, neighbour, symbolAt, type Grid } from '../../grid/grid';
import { phrases } from '../../locales/phrase';
import type { texts } from '../../locales/puzzles/minefield';
import { isIllegal, type Rules } from '../../puzzle';
import { NO_SUCH_MOVE } from '../common';

export const say = phrases<typeof texts>('puzzles/minefield');

export const PLUS = '+';
export const MINUS = '-';
export const START = 'A';
export const GOAL = 'B';
export const SHORTEST_SIDE = 2;
export const LONGEST_SIDE = 1000;

export const isSign = (symbol: string): boolean => symbol === PLUS || symbol === MINUS;
export const opposite = (sign: string): string => (sign === PLUS ? MINUS : PLUS);

/** A state is the tank's cell, and a move is a direction of the grid. */
export const rules: Rules<Grid, number, undefined> = {
  start: (field) => findSymbol(field, START),

  moves: (field, tank) => [0, 1, 2, 3].filter((move) => !isIllegal(rules.apply(field, tank, move))),

  apply(field, tank, move) {
    if (move >= ARROWS.length) return NO_SUCH_MOVE;
    const next = neighbour(field, tank, move);
    if (next < 0) return { illegal: say('drivesOut') };
    const sign = symbolAt(field, next);
    if (sign === symbolAt(field, tank)) return { illegal: say('sameSign', { sign }) };
    return { state: next, effect: undefined };
  },

  isGoal: (field, tank) => symbolAt(field, tank) === GOAL,

  notate: (_field, _tank, move) => ARROWS[move],
};
