import { digitAt, digitCount, isPrime, nearestPrimes, withDigit } from './primes';
import type { Ends } from './rules';

export function setNumber(ends: Ends, end: keyof Ends, number: number): Ends {
  return number === ends[end] ? ends : { ...ends, [end]: number };
}

/** Turns a digit's wheel, which wraps round. The leading wheel has no zero. */
export function turnDigit(number: number, place: number, notches: number): number {
  const least = place === digitCount(number) - 1 ? 1 : 0;
  const faces = 10 - least;
  const turned = (digitAt(number, place) - least + notches) % faces;
  return withDigit(number, place, least + ((turned + faces) % faces));
}

/** The number itself if it is prime, or else the nearest prime of its length. */
export function closestPrime(number: number): number {
  if (isPrime(number)) return number;
  return nearestPrimes(number).sort((a, b) => Math.abs(a - number) - Math.abs(b - number))[0];
}

/** Cuts or extends both ends on the right, to the closest primes of that length. */
export function setLength({ start, goal }: Ends, digits: number): Ends {
  const resized = (number: number): number =>
    closestPrime(Number(String(number).padEnd(digits, '0').slice(0, digits)));
  return { start: resized(start), goal: resized(goal) };
}
