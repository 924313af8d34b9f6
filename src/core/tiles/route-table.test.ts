import { expect, it } from 'vitest';
import { Random } from '../design/random';
import { Budget } from '../search/budget';
import { shuffled } from './generate';
import { canReach, ORDERED_3X3 } from './layout';
import { manhattanSearch } from './manhattan-search';
import { routeTableFor } from './route-table';
import { standardTurn } from './turn';

it('gives the very route that the search gives, for any goal', () => {
  const random = new Random(1);
  for (let round = 0; round < 500; round++) {
    const [layout, goal] = [shuffled(ORDERED_3X3, random), shuffled(ORDERED_3X3, random)];
    const table = routeTableFor(goal, new Budget());
    const position = table.locate(layout, goal);
    expect(position >= 0).toBe(canReach(layout, goal));
    if (position < 0) continue;
    expect(table.route(position, goal)).toEqual(
      manhattanSearch(layout, goal, new Budget(), standardTurn(goal).directions),
    );
  }
});
