import type { RowName } from '@core/puzzles/frog-cups/edits';
import { around, clamp, type Point, type Rect } from '../geometry';

/* A cup is one unit wide. The start row, on which the frogs jump, stands above the goal row. */

const SEAT_HEIGHT: Record<RowName, number> = { start: 0, goal: 2.3 };

/** Where the frog of a cup sits. */
export const seatOf = (name: RowName, cup: number): Point => ({
  x: cup + 0.5,
  y: SEAT_HEIGHT[name],
});

/** A cup with its frog. */
export function cupArea(name: RowName, cup: number): Rect {
  return around({ x: cup + 0.5, y: SEAT_HEIGHT[name] + 0.11 }, 1, 1.16);
}

export function rowArea(name: RowName, cups: number): Rect {
  return { ...cupArea(name, 0), width: cups };
}

export const nearestCup = (cups: number, { x }: Point): number => clamp(Math.floor(x), 0, cups - 1);

/** How high a jump goes: always over the heads in between. */
export const jumpHeight = (distance: number): number => 0.62 + 0.2 * distance;

/** The card under everything, with room above the start row for jumps. */
export function tableArea(cups: number): Rect {
  return { x: -0.35, y: -1.75, width: cups + 0.7, height: 5.1 };
}
