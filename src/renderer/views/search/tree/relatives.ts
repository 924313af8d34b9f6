import { NONE } from '@core/search/search';
import type { Layout } from '@core/search/trace/layout';
import type { Tree } from '@core/search/trace/tree';

/**
 * The node that an arrow key (up, down, left, right) leads to, among those before `end`: the
 * nearest in the next row or in the same one, a parent or a child before any other.
 */
export function nodeTowards(
  tree: Tree,
  { first, x, row }: Layout,
  end: number,
  from: number,
  direction: number,
): number {
  const sign = direction % 2 === 0 ? -1 : 1;
  const isSideways = direction >= 2;
  const wantedRow = row[from - first] + (isSideways ? 0 : sign);
  let best = NONE;
  let leastGap = Infinity;
  for (let node = first; node < end; node++) {
    const offset = x[node - first] - x[from - first];
    if (row[node - first] !== wantedRow || (isSideways && offset * sign <= 0)) continue;
    const isKin = tree.parent[node] === from || tree.parent[from] === node;
    const gap = Math.abs(offset) - Number(isKin);
    if (gap < leastGap) [best, leastGap] = [node, gap];
  }
  return best === NONE ? from : best;
}
