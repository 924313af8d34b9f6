import { describe, expect, it } from 'vitest';
import { Random } from '../../design/random';
import { translate } from '../../locales/translate';
import { answersTo, describeContract, solveNow } from '../../testing/contract';
import { readCases } from '../../text/read-cases';
import { distancesFrom } from './distances';
import { closestPrime, setLength, turnDigit } from './edits';
import { generator } from './generate';
import { puzzle } from './index';
import { isPrime, nearestPrimes } from './primes';
import { moveOf, rules } from './rules';
import { schema } from './schema';
import { solver } from './solve';

const parts = { puzzle, solver, generator, schema };
const [poj] = puzzle.formats;

function hasNoFactor(number) {
  for (let factor = 2; factor * factor <= number; factor++) if (number % factor === 0) return false;
  return number > 1;
}

function exhaustive({ goal }, from) {
  const distances = new Map([[String(from), 0]]);
  for (const [text, distance] of distances) {
    if (Number(text) === goal) return [distance];
    for (let at = 0; at < text.length; at++) {
      for (const digit of at === 0 ? '123456789' : '0123456789') {
        const next = text.slice(0, at) + digit + text.slice(at + 1);
        if (!distances.has(next) && hasNoFactor(Number(next))) distances.set(next, distance + 1);
      }
    }
  }
  return undefined;
}

describeContract(parts, {
  exhaustive,
  rounds: 60,
  smallBoard(random) {
    const least = random.pick([10, 100, 100, 1000]);
    const prime = () => closestPrime(random.integer(least, 10 * least - 1));
    return { start: prime(), goal: prime() };
  },
});

describe('prime path', () => {
  it('answers the sample', () => {
    expect(answersTo(parts, '3\n1033 8179\n1373 8017\n1033 1033\n')).toEqual(['6', '7', '0']);
  });

  it('sieves the same primes as trial division finds', () => {
    const numbers = Array.from({ length: 20_000 }, (_, index) =>
      index < 10_000 ? index : 980_000 + index,
    );
    expect(numbers.filter(isPrime)).toEqual(numbers.filter(hasNoFactor));
  });

  it.each([10_007, 100_003])('agrees with one-way search from %i', (start) => {
    const random = new Random(start);
    const distances = distancesFrom(start);
    for (let round = 0; round < 100; round++) {
      const goal = closestPrime(random.integer(start, 9 * start));
      expect(solveNow(parts, { start, goal }).moves?.length).toBe(distances.get(goal));
    }
  });

  it('says which prime is cut off', () => {
    const { reason } = solveNow(parts, { start: 999_983, goal: 294_001 });
    expect(translate(reason, 'en')).toBe('No change of one digit turns 294001 into a prime.');
  });

  it('explains illegal changes', () => {
    const cause = (move) => translate(rules.apply(puzzle.starter, 1013, move).illegal, 'en');
    expect(cause(moveOf(3, 0))).toBe('puts a 0 in front');
    expect(cause(moveOf(0, 5))).toBe('makes 1015, which is 5 × 203');
    expect(cause(moveOf(0, 3))).toBe('leaves the digit as it is');
  });

  it.each(['1\n1033 1035\n', '1\n1033 101\n', '1\n1033\n8179\n', '1\n7 5\n'])(
    'refuses %j',
    (text) => {
      expect(() => readCases(puzzle, poj, text)).toThrow();
    },
  );

  it('keeps a composite as a draft, and offers the nearest primes', () => {
    const [draft] = readCases(puzzle, poj, '1\n1033 1035\n', { drafts: true }).boards;
    expect(puzzle.lacks(draft).map(({ code }) => code)).toEqual(['notPrime']);
    expect(nearestPrimes(1035)).toEqual([1033, 1039]);
    expect(nearestPrimes(1000)).toEqual([1009]);
  });

  it('turns wheels round without a leading zero, and changes length', () => {
    expect(turnDigit(1033, 3, -1)).toBe(9033);
    expect(turnDigit(1033, 2, -1)).toBe(1933);
    expect(setLength({ start: 1033, goal: 8179 }, 2)).toEqual({ start: 11, goal: 79 });
  });

  it('has examples whose notes are true', () => {
    const [, far, trap, , island] = puzzle.examples().map(({ board }) => board);
    expect(solveNow(parts, far).cost).toEqual([8]);
    expect(distancesFrom(trap.start, true).get(trap.goal)).toBeLessThan(
      solveNow(parts, trap).cost[0],
    );
    expect(distancesFrom(island.start, true).size).toBe(1);
  });
});
