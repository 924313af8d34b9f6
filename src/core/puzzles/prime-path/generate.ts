import type { Random } from '../../design/random';
import type { Generator } from '../../generator';
import { distancesFrom } from './distances';
import { closestPrime, setLength } from './edits';
import { digitCount, FEWEST_DIGITS, isPrime, JUDGE_DIGITS, leastOf, mostOf } from './primes';
import { numberAfter, rules, type Ends } from './rules';

const LONGEST_JUDGE_LADDER = 8;

function randomPrime(random: Random, digits: number): number {
  for (;;) {
    const number = random.integer(leastOf(digits), mostOf(digits));
    if (isPrime(number)) return number;
  }
}

const neighboursOf = (ends: Ends, prime: number): number[] =>
  rules.moves(ends, prime).map((move) => numberAfter(prime, move));

/** The judge's primes have one length, so a small case is one with a short ladder. */
function randomEnds(random: Random, scale: number): Ends {
  const start = randomPrime(random, JUDGE_DIGITS);
  if (scale === 1) return { start, goal: randomPrime(random, JUDGE_DIGITS) };
  const ends = { start, goal: start };
  for (let steps = random.size(1, 2 * LONGEST_JUDGE_LADDER, scale); steps > 0; steps--) {
    ends.goal = random.pick(neighboursOf(ends, ends.goal));
  }
  return ends;
}

function edgeEnds(random: Random): Ends {
  const extremes = [leastOf(JUDGE_DIGITS), mostOf(JUDGE_DIGITS)].map(closestPrime);
  const start = random.pick([...extremes, randomPrime(random, JUDGE_DIGITS)]);
  const neighbour = random.pick(neighboursOf({ start, goal: start }, start));
  return { start, goal: random.pick([start, neighbour, ...extremes]) };
}

/** A goal that a leading zero would bring nearer, or else one of the farthest. */
function hardEnds(random: Random): Ends {
  const start = randomPrime(random, JUDGE_DIGITS);
  const distances = [...distancesFrom(start)];
  const careless = distancesFrom(start, true);
  const traps = distances.filter(([goal, distance]) => careless.get(goal) !== distance);
  const [, longest] = distances[distances.length - 1];
  const farthest = distances.filter(([, distance]) => distance === longest);
  const [goal] = random.pick(traps.length > 0 && random.chance(0.5) ? traps : farthest);
  return { start, goal };
}

export const generator: Generator<Ends> = {
  // The judge's four-digit primes are all connected, so none of its cases is unsolvable.
  profiles: () => ['random', 'edge', 'hard'],

  generate(profile, { random, scale }) {
    if (profile === 'hard') return hardEnds(random);
    return profile === 'edge' ? edgeEnds(random) : randomEnds(random, scale);
  },

  /** Fewer digits, then a shorter ladder, then smaller primes on a ladder no longer. */
  *simplify(ends) {
    const { start, goal } = ends;
    const digits = digitCount(start);
    if (digits > FEWEST_DIGITS) yield setLength(ends, digits - 1);
    const smallest = closestPrime(leastOf(digits));
    if (start !== smallest || goal !== smallest) yield { start: smallest, goal: smallest };

    for (const [moved, kept] of [
      ['goal', 'start'],
      ['start', 'goal'],
    ] as const) {
      const distances = distancesFrom(ends[kept]);
      const length = distances.get(ends[moved]) ?? Infinity;
      if (length > 0) yield { ...ends, [moved]: ends[kept] };
      for (const prime of neighboursOf(ends, ends[moved])) {
        const distance = distances.get(prime) ?? Infinity;
        const isSimpler = distance < length || (distance === length && prime < ends[moved]);
        if (isSimpler) yield { ...ends, [moved]: prime };
      }
    }
  },

  tweak(ends, random) {
    const end = random.pick(['start', 'goal'] as const);
    const choices = [...neighboursOf(ends, ends[end]), randomPrime(random, digitCount(ends[end]))];
    return { ...ends, [end]: random.pick(choices) };
  },
};
