import type { Budget } from '../search/budget';
import { BLANK, DIRECTIONS, neighbourTable, opposite, stepsBetween, type Layout } from './layout';

/**
 * IDA* on the sum of the tiles' distances from home, for a layout that can reach the goal. It needs
 * no table. Of the shortest routes it finds the first in the order of `directions`.
 */
export function manhattanSearch(
  layout: Layout,
  goal: Layout,
  budget: Budget,
  directions: ArrayLike<number> = DIRECTIONS,
): Uint8Array {
  const cells = layout.length;
  const neighbours = neighbourTable(layout);
  const steps = new Uint8Array(cells * cells).map((_, pair) =>
    stepsBetween(layout, Math.floor(pair / cells), pair % cells),
  );
  const homes = Uint8Array.from(layout, (tile) => goal.indexOf(tile));
  const start = layout.indexOf(BLANK);
  let route = new Uint8Array(0);

  function descend(blank: number, depth: number, estimate: number, back: number): boolean {
    if (estimate === 0) return true;
    budget.spend();
    for (let choice = 0; choice < 4; choice++) {
      const direction = directions[choice];
      const cell = neighbours[4 * blank + direction];
      if (cell < 0 || direction === back) continue;
      const home = homes[cell];
      const left = estimate + steps[home * cells + blank] - steps[home * cells + cell];
      if (depth + left >= route.length) continue;
      homes[blank] = home;
      route[depth] = direction;
      if (descend(cell, depth + 1, left, opposite(direction))) return true;
      homes[cell] = home;
    }
    return false;
  }

  const estimate = homes.reduce(
    (sum, home, cell) => (cell === start ? sum : sum + steps[home * cells + cell]),
    0,
  );
  // Every move changes the estimate by one, so all routes share its parity.
  for (let bound = estimate; ; bound += 2) {
    budget.bound = bound;
    route = new Uint8Array(bound);
    if (descend(start, 0, estimate, -1)) return route;
  }
}
