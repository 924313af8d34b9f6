import type { Slot } from './slots';

export const UNDECIDED = 'undecided';

/** Goes on for about that many steps. Returns an order of landing, or undefined if there is none. */
export type Search = (steps: number) => Slot[] | undefined | typeof UNDECIDED;

const FIRST_TURN = 2048;

/** Runs exact searches in ever longer turns, which costs a small multiple of the luckiest one. */
export function takeTurns(searches: readonly Search[]): Slot[] | undefined {
  for (let steps = FIRST_TURN; ; steps *= 2) {
    for (const search of searches) {
      const result = search(steps);
      if (result !== UNDECIDED) return result;
    }
  }
}
