import { digitCount, isPrime, nearestPrimes } from '@core/puzzles/prime-path/primes';
import type { Ends } from '@core/puzzles/prime-path/rules';
import type { Scene } from '../board-view';
import { around, inset, type Rect } from '../geometry';

export type PrimeScene = Scene<Ends, number, undefined>;
export type End = keyof Ends;
export const ENDS = ['start', 'goal'] as const;

const HEIGHT = 9.6;
const PITCH = 1.12;
const TILE_HEIGHT = 1.3;
const KEY_HEIGHT = 0.53;

/** How far down the two numbers stand. In Play they make room for the keys between them. */
export const ROWS: Record<Scene['mode'], Record<End, number>> = {
  edit: { start: 2.2, goal: 6.8 },
  watch: { start: 2.7, goal: 6.9 },
  play: { start: 1.15, goal: 8.5 },
  picture: { start: -0.8, goal: 0.8 },
};

const longerLength = ({ start, goal }: Ends): number => digitCount(Math.max(start, goal));

export const placesOf = (number: number): number[] =>
  Array.from({ length: digitCount(number) }, (_, index) => digitCount(number) - 1 - index);

/** The card of the two numbers, centred on x = 0. */
export function numbersCard(ends: Ends): Rect {
  const width = Math.max(4, longerLength(ends)) * PITCH + 1;
  return { x: -width / 2, y: 0, width, height: HEIGHT };
}

export function ladderCard(ends: Ends): Rect {
  const width = 2.4 + 0.42 * Math.max(4, longerLength(ends));
  return { x: numbersCard(ends).width / 2 + 0.6, y: 0, width, height: HEIGHT };
}

export function boundsOf({ board, mode }: PrimeScene): Rect {
  if (mode === 'picture') return around({ x: 0, y: 0 }, longerLength(board) * PITCH, 3.1);
  const [left, right] = [numbersCard(board), ladderCard(board)];
  return inset({ ...left, width: right.x + right.width - left.x }, -0.3);
}

const columnOf = (number: number, place: number): number =>
  ((digitCount(number) - 1) / 2 - place) * PITCH;

export const tileArea = (number: number, place: number, y: number): Rect =>
  around({ x: columnOf(number, place), y }, 1, TILE_HEIGHT);

/** The face above a wheel's digit is one notch up, the face below one notch down. */
export const faceArea = (number: number, place: number, y: number, notches: number): Rect =>
  around({ x: columnOf(number, place), y: y - notches * 0.98 }, 1, 0.64);

export const keyArea = (number: number, place: number, digit: number): Rect =>
  around({ x: columnOf(number, place), y: 2.42 + digit * KEY_HEIGHT }, 1, KEY_HEIGHT);

/** The nearest primes, on offer under a composite number. */
export function offersFor(ends: Ends, end: End): { prime: number; area: Rect }[] {
  const primes = isPrime(ends[end]) ? [] : nearestPrimes(ends[end]);
  return primes.map((prime, index) => {
    const centre = { x: (index - (primes.length - 1) / 2) * 2.2, y: ROWS.edit[end] + 1.85 };
    return { prime, area: around(centre, 2, 0.62) };
  });
}
