import type { TableSize, TableSpec } from '../../solver';
import { BLANK, ORDERED_4X4, stepsBetween, type Layout } from '../layout';
import { factorial } from '../order';
import { countSets } from './cell-sets';
import { PatternBuilder } from './pattern-builder';

/**
 * Additive pattern databases (Korf and Felner). The tiles are split into patterns, and a table
 * holds the moves that one pattern's tiles need from anywhere. No move counts in two tables, so
 * their sum never overestimates. An entry is at `rank of the cells × orders + rank of the order`.
 */
export interface Partition {
  /** For each pattern, the homes of its tiles in ascending order. */
  readonly patterns: readonly (readonly number[])[];
  readonly tables: readonly TableSpec[];
}

/** `picture` shows the goal with a letter for each tile's pattern. */
export function partition(picture: string, keepOnDisk: boolean): Partition {
  const letters = [...picture.replaceAll(' ', '')];
  const patterns = [...new Set(letters)]
    .sort()
    .map((letter) => letters.flatMap((other, home) => (other === letter ? [home] : [])));
  const tables = patterns.map((homes): TableSpec => ({
    name: `fifteen-v1-${homes.map((home) => home + 1).join('-')}`,
    bytes: countSets(homes.length) * factorial(homes.length),
    keepOnDisk,
    build: (table, budget) => new PatternBuilder(homes, table, budget).build(),
  }));
  return { patterns, tables };
}

export const PARTITIONS = {
  small: partition('aaab aabb ccbb ccc', false),
  default: partition('aaaa aaac bbbb bbb', false),
  large: partition('aaaa aaaa bbbb bbb', true),
};

/** The tiles of a shuffled board are about 37 steps from home in all, and rarely this few. */
const FEW_STEPS_FROM_HOME = 22;

/** A board that is nearly in order does not wait for tables that it would hardly use. */
export function partitionFor(layout: Layout, size: TableSize): Partition {
  let steps = 0;
  for (let cell = 0; cell < layout.length; cell++) {
    if (layout[cell] !== BLANK)
      steps += stepsBetween(layout, cell, ORDERED_4X4.indexOf(layout[cell]));
  }
  return PARTITIONS[steps <= FEW_STEPS_FROM_HOME ? 'small' : size];
}
