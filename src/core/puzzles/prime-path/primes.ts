export const FEWEST_DIGITS = 2;
export const MOST_DIGITS = 6;
export const JUDGE_DIGITS = 4;

const POWERS_OF_TEN = Array.from({ length: MOST_DIGITS + 1 }, (_, exponent) => 10 ** exponent);

/** The numbers of a given length run from `leastOf` to `mostOf`. */
export const leastOf = (digits: number): number => POWERS_OF_TEN[digits - 1];
export const mostOf = (digits: number): number => POWERS_OF_TEN[digits] - 1;

export function digitCount(number: number): number {
  let digits = 1;
  while (number > mostOf(digits)) digits++;
  return digits;
}

/** Places count from the right, so a place is its power of ten. */
export const digitAt = (number: number, place: number): number =>
  Math.floor(number / POWERS_OF_TEN[place]) % 10;

export const withDigit = (number: number, place: number, digit: number): number =>
  number + (digit - digitAt(number, place)) * POWERS_OF_TEN[place];

let sieve = new Uint8Array(0);

/** A flag for every number of up to that many digits, 1 for a prime. It grows only on demand. */
export function primeFlags(digits: number): Uint8Array {
  const size = POWERS_OF_TEN[digits];
  if (sieve.length >= size) return sieve;
  const flags = new Uint8Array(size);
  flags[2] = 1;
  for (let odd = 3; odd < size; odd += 2) flags[odd] = 1;
  for (let factor = 3; factor * factor < size; factor += 2) {
    if (!flags[factor]) continue;
    for (let multiple = factor * factor; multiple < size; multiple += 2 * factor) {
      flags[multiple] = 0;
    }
  }
  return (sieve = flags);
}

export const isPrime = (number: number): boolean => primeFlags(digitCount(number))[number] === 1;

/** A composite number as a product, such as "3 × 345". */
export function asProduct(composite: number): string {
  let factor = 2;
  while (composite % factor !== 0) factor++;
  return `${factor} × ${composite / factor}`;
}

/** The closest prime of the same length below a number and the closest above, where they exist. */
export function nearestPrimes(number: number): number[] {
  const digits = digitCount(number);
  return [-1, 1].flatMap((step) => {
    for (
      let next = number + step;
      next >= leastOf(digits) && next <= mostOf(digits);
      next += step
    ) {
      if (isPrime(next)) return [next];
    }
    return [];
  });
}
