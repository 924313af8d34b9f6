import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Seeded chance: the same seed gives the same cases on every machine. */
export class Random {
  private readonly source: RandomGenerator;

  constructor(seed: number) {
    this.source = mersenne(seed);
  }

  /** Both ends are included. */
  integer(least: number, most: number): number {
    return uniformInt(this.source, least, most);
  }

  fraction(): number {
    return uniformFloat64(this.source);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.integer(0, items.length - 1)];
  }

  shuffled<Item>(items: Iterable<Item>): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }

  /** A size in the upper half of what `scale`, from 0 to 1, allows between `least` and `most`. */
  size(least: number, most: number, scale: number): number {
    const top = least + Math.round((most - least) * scale);
    return this.integer(Math.floor((least + top) / 2), top);
  }
}
