import { phrases } from '../../locales/phrase';
import type { texts } from '../../locales/puzzles/prime-path';
import type { Rules } from '../../puzzle';
import { NO_SUCH_MOVE } from '../common';
import { asProduct, digitAt, digitCount, isPrime, leastOf, withDigit } from './primes';

export const say = phrases<typeof texts>('puzzles/prime-path');

/** In a draft the two may be composite, or differ in length. */
export interface Ends {
  readonly start: number;
  readonly goal: number;
}

/** A move writes a digit into a place, counted from the right. */
export const moveOf = (place: number, digit: number): number => 10 * place + digit;
export const placeOf = (move: number): number => Math.floor(move / 10);
export const digitOf = (move: number): number => move % 10;

export const numberAfter = (number: number, move: number): number =>
  withDigit(number, placeOf(move), digitOf(move));

/** The move between two numbers that differ in one digit. */
export function moveBetween(before: number, after: number): number {
  const place = digitCount(Math.abs(after - before)) - 1;
  return moveOf(place, digitAt(after, place));
}

/** The state is the current prime. */
export const rules: Rules<Ends, number, undefined> = {
  start: ({ start }) => start,
  moves(_, prime) {
    const digits = digitCount(prime);
    const moves = [];
    for (let place = digits - 1; place >= 0; place--) {
      for (let digit = 0; digit < 10; digit++) {
        const next = withDigit(prime, place, digit);
        if (next !== prime && next >= leastOf(digits) && isPrime(next)) {
          moves.push(moveOf(place, digit));
        }
      }
    }
    return moves;
  },
  apply(_, prime, move) {
    const digits = digitCount(prime);
    if (move < 0 || placeOf(move) >= digits) return NO_SUCH_MOVE;
    const number = numberAfter(prime, move);
    if (number === prime) return { illegal: say('changesNothing') };
    if (number < leastOf(digits)) return { illegal: say('leadingZero') };
    if (isPrime(number)) return { state: number, effect: undefined };
    return { illegal: say('makesComposite', { number, product: asProduct(number) }) };
  },
  isGoal: ({ goal }, prime) => prime === goal,
  notate: (_, prime, move) => String(numberAfter(prime, move)),
};
