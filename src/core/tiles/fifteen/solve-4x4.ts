import { solved, type Answer } from '../../outcome';
import type { SolveContext, TableSize, TableSpec } from '../../solver';
import { canReach, ORDERED_4X4, type Layout } from '../layout';
import { WRONG_PARITY } from '../rules';
import { partitionFor, PARTITIONS } from './partitions';
import { patternSearch } from './search';

export function tablesFor4x4(layout: Layout, size: TableSize): readonly TableSpec[] {
  return canReach(layout, ORDERED_4X4) ? partitionFor(layout, size).tables : [];
}

export function solve4x4(layout: Layout, { tables, budget }: SolveContext): Answer {
  if (!canReach(layout, ORDERED_4X4)) return WRONG_PARITY;
  // The size of the first table tells the partitions apart.
  const partition = Object.values(PARTITIONS).find((it) => it.tables[0].bytes === tables[0].length);
  if (!partition) throw new Error('These are not the tables of the fifteen puzzle');
  return solved(patternSearch(layout, partition, tables, budget));
}
