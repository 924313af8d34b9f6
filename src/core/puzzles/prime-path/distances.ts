import { digitCount, leastOf, primeFlags, withDigit } from './primes';

/**
 * The fewest changes from a prime to every prime that it reaches, nearest first. With
 * `leadingZeros`, as a program finds them that lets the first digit become 0.
 */
export function distancesFrom(start: number, leadingZeros = false): Map<number, number> {
  const digits = digitCount(start);
  const flags = primeFlags(digits);
  const least = leadingZeros ? 0 : leastOf(digits);
  const distances = new Map([[start, 0]]);
  for (const [prime, distance] of distances) {
    for (let place = 0; place < digits; place++) {
      const blanked = withDigit(prime, place, 0);
      const unit = leastOf(place + 1);
      for (let next = blanked; next < blanked + 10 * unit; next += unit) {
        if (flags[next] && next >= least && !distances.has(next)) distances.set(next, distance + 1);
      }
    }
  }
  return distances;
}
