import type { Random } from '../../design/random';
import { judgeObjection } from '../../format';
import type { Generator } from '../../generator';
import { place } from './edits';
import { FARTHEST_START, JUDGE_FARTHEST_START, type Chase } from './rules';

const SMALLEST_LINE = 8;

/** Positions grow geometrically with the scale, since the answer follows their logarithm. */
const farthestAt = (scale: number): number =>
  Math.round(SMALLEST_LINE * (JUDGE_FARTHEST_START / SMALLEST_LINE) ** scale);

/** A farmer at least this near to zero can double twice without leaving the line. */
const nearZero = (random: Random, farthest: number): number =>
  random.integer(1, Math.max(1, farthest >> random.integer(2, 12)));

/** The farthest position on the line that doublings alone reach. */
function doubledOut(position: number, farthest: number): number {
  return position << Math.floor(Math.log2(farthest / position));
}

const TRAPS: ((random: Random, farthest: number) => Chase)[] = [
  // Passing the cow and stepping back.
  (random, farthest) => {
    const farmer = nearZero(random, farthest);
    return { farmer, cow: doubledOut(farmer, farthest) - 1 };
  },
  // Walking away from the cow before doubling.
  (random, farthest) => {
    const waypoint = nearZero(random, farthest);
    const farmer = waypoint + random.integer(1, Math.ceil(waypoint / 3));
    return { farmer, cow: doubledOut(waypoint, farthest) };
  },
  // A long walk back, which overflows a recursive search.
  (random, farthest) => ({
    farmer: farthest - random.integer(0, farthest >> 4),
    cow: random.integer(0, farthest >> 4),
  }),
  // A long walk before the only doubling: a breadth-first search fills the line.
  (random, farthest) => {
    const cow = farthest - random.integer(0, farthest >> 4);
    return { farmer: Math.floor(cow * (0.6 + 0.15 * random.fraction())), cow };
  },
];

export const generator: Generator<Chase> = {
  profiles: () => ['random', 'edge', 'hard'],

  generate(profile, { random, scale, format }) {
    const farthest = farthestAt(scale);
    if (profile === 'hard') return random.pick(TRAPS)(random, farthest);
    if (profile === 'edge') {
      const least = judgeObjection(format, { farmer: 0, cow: 0 }) ? 1 : 0;
      const ends = [least, least, least + 1, farthest >> 1, farthest - 1, farthest, farthest];
      return { farmer: random.pick(ends), cow: random.pick(ends) };
    }
    return { farmer: random.integer(0, farthest), cow: random.integer(0, farthest) };
  },

  *simplify({ farmer, cow }) {
    if (farmer + cow > 0) yield { farmer: farmer >> 1, cow: cow >> 1 };
    // Halving both keeps the shape of a way; one of the roundings often keeps its parities too.
    if (farmer > 1) yield { farmer: (farmer + 1) >> 1, cow: cow >> 1 };
    if (cow > 1) yield { farmer: farmer >> 1, cow: (cow + 1) >> 1 };
    if (farmer > 1 && cow > 1) yield { farmer: (farmer + 1) >> 1, cow: (cow + 1) >> 1 };
    for (let cut = Math.max(farmer, cow); cut > 0; cut >>= 1) {
      if (cut <= farmer && cut <= cow) yield { farmer: farmer - cut, cow: cow - cut };
      if (2 * cut <= cow && cut <= farmer) yield { farmer: farmer - cut, cow: cow - 2 * cut };
      if (cut <= farmer) yield { farmer: farmer - cut, cow };
      if (cut <= cow) yield { farmer, cow: cow - cut };
    }
  },

  tweak(chase, random) {
    // The line keeps its length: the one who stands farther out stays there.
    const farthest = Math.min(Math.max(chase.farmer, chase.cow), FARTHEST_START);
    const who = chase.farmer < chase.cow ? 'farmer' : 'cow';
    const reach = Math.ceil(farthest / 8);
    return place(chase, who, Math.min(chase[who] + random.integer(-reach, reach), farthest));
  },
};
