import { phrases } from '../../locales/phrase';
import type { texts } from '../../locales/puzzles/plane-landing';
import type { Rules } from '../../puzzle';
import { NO_SUCH_MOVE } from '../common';

export const say = phrases<typeof texts>('puzzles/plane-landing');

export const MOST_PLANES = 200;
export const LARGEST_VALUE = 1e9;
export const JUDGE_MOST_PLANES = 10;
export const JUDGE_LARGEST_VALUE = 100_000;

/** The judge's T, D and L. */
export interface Plane {
  readonly arrival: number;
  /** How long it can circle before it starts to land. */
  readonly fuel: number;
  /** How long its landing holds the runway. */
  readonly landing: number;
}

export interface Airport {
  readonly planes: readonly Plane[];
}

export interface Runway {
  /** For each plane, when its landing began, or `AIRBORNE`. */
  readonly starts: readonly number[];
  readonly freeAt: number;
}

export const AIRBORNE = -1;

export const lastStart = ({ arrival, fuel }: Plane): number => arrival + fuel;
export const lastEnd = (plane: Plane): number => lastStart(plane) + plane.landing;

/** Waiting longer than it must never helps a plane, so an order fixes every time. */
export const nextStart = ({ arrival }: Plane, { freeAt }: Runway): number =>
  Math.max(arrival, freeAt);

/** A move is the index of the plane that lands next. */
export const rules: Rules<Airport, Runway, undefined> = {
  start: ({ planes }) => ({ starts: planes.map(() => AIRBORNE), freeAt: 0 }),
  moves: ({ planes }, { starts, freeAt }) =>
    [...planes.keys()].filter(
      (index) => starts[index] === AIRBORNE && lastStart(planes[index]) >= freeAt,
    ),
  apply({ planes }, runway, move) {
    if (!(move in planes)) return NO_SUCH_MOVE;
    const plane = planes[move];
    if (runway.starts[move] !== AIRBORNE)
      return { illegal: say('landsTwice', { plane: move + 1 }) };
    const start = nextStart(plane, runway);
    const last = lastStart(plane);
    if (start > last) return { illegal: say('landsTooLate', { plane: move + 1, start, last }) };
    const state = { starts: runway.starts.with(move, start), freeAt: start + plane.landing };
    return { state, effect: undefined };
  },
  isGoal: (_, { starts }) => !starts.includes(AIRBORNE),
  notate: ({ planes }, runway, move) => `#${move + 1} @${nextStart(planes[move], runway)}`,
};
