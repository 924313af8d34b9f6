import { generateCase } from '../design/generate';
import { Random } from '../design/random';
import type { Format } from '../format';
import type { Generator } from '../generator';
import type { Puzzle } from '../puzzle';

/** Names the cases of one run in a stress test; the same order gives the same cases. */
export interface BatchOrder {
  readonly seed: number;
  readonly number: number;
  readonly count: number;
}

/** Over this many batches the boards grow from the judge's smallest to its largest. */
const GROWING_BATCHES = 60;
/** Arrays that are one short show only at the judge's very limit. */
const SHARE_AT_THE_LIMIT = 0.15;
const SEED_SPACING = 0x9e3779b1;

function scaleOf(number: number, random: Random): number {
  if (number <= GROWING_BATCHES) return (number / GROWING_BATCHES) ** 2;
  return random.chance(SHARE_AT_THE_LIMIT) ? 1 : random.fraction() ** 2;
}

/** Cases that the judge could give, from all of the generator's profiles, small ones first. */
export function generateBatch<Board>(
  puzzle: Puzzle<Board>,
  format: Format<Board>,
  generator: Generator<Board>,
  { seed, number, count }: BatchOrder,
): Board[] {
  const random = new Random((Math.imul(seed, SEED_SPACING) + number) | 0);
  const profiles = generator.profiles(format);
  const scale = scaleOf(number, random);
  return Array.from({ length: count }, (_, index) => {
    const profile = profiles[(number + index) % profiles.length];
    return generateCase(puzzle, generator, profile, { random, scale, format });
  });
}
