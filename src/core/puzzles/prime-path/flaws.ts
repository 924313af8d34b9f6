import type { Phrase } from '../../locales/phrase';
import { asProduct, digitCount, isPrime } from './primes';
import { say, type Ends } from './rules';

function notPrime(number: number): Phrase | undefined {
  return isPrime(number) ? undefined : say('notPrime', { number, product: asProduct(number) });
}

function unequalLengths({ start, goal }: Ends): Phrase | undefined {
  return digitCount(start) === digitCount(goal)
    ? undefined
    : say('unequalLengths', { start, goal });
}

/** What keeps a draft from being a case. */
export function flawsOf(ends: Ends): Phrase[] {
  const goalFlaw = ends.goal === ends.start ? undefined : notPrime(ends.goal);
  const flaws = [notPrime(ends.start), goalFlaw, unequalLengths(ends)];
  return flaws.filter((flaw) => flaw !== undefined);
}
