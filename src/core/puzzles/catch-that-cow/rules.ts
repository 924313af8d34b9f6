import { phrases } from '../../locales/phrase';
import type { texts } from '../../locales/puzzles/catch-that-cow';
import type { Rules } from '../../puzzle';
import { NO_SUCH_MOVE } from '../common';

export const say = phrases<typeof texts>('puzzles/catch-that-cow');

export interface Chase {
  readonly farmer: number;
  readonly cow: number;
}

export const FARTHEST_START = 1_000_000;
export const JUDGE_FARTHEST_START = 100_000;
/** No shortest way comes near it; it keeps the way back from a stray doubling finite. */
export const LINE_END = 2 * FARTHEST_START;

export const BACK = 0;
export const FORWARD = 1;
export const DOUBLE = 2;
const MOVES = [BACK, FORWARD, DOUBLE];
export const NOTATIONS = ['−1', '+1', '×2'];

export function destination(position: number, move: number): number {
  if (move === DOUBLE) return 2 * position;
  return move === FORWARD ? position + 1 : position - 1;
}

const isOnLine = (position: number): boolean => position >= 0 && position <= LINE_END;

/** The state is the farmer's position. */
export const rules: Rules<Chase, number, undefined> = {
  start: ({ farmer }) => farmer,
  moves: (_, position) => MOVES.filter((move) => isOnLine(destination(position, move))),
  apply(_, position, move) {
    if (move < BACK || move > DOUBLE) return NO_SUCH_MOVE;
    const state = destination(position, move);
    if (isOnLine(state)) return { state, effect: undefined };
    return { illegal: state < 0 ? say('belowZero') : say('pastLineEnd', { end: LINE_END }) };
  },
  isGoal: ({ cow }, position) => position === cow,
  notate: (_, position, move) => `${NOTATIONS[move]} → ${destination(position, move)}`,
};
