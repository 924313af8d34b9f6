import { solved, solvedIn, type Answer } from '../outcome';
import type { SolveContext } from '../solver';
import { canReach, type Layout } from './layout';
import { manhattanSearch } from './manhattan-search';
import { routeTableFor } from './route-table';
import { WRONG_PARITY } from './rules';
import { standardTurn } from './turn';

/** About as much searching as building a route table costs. */
const STEPS_WORTH_A_TABLE = 100_000;
/** What setting up a search costs, in steps. */
const STEPS_TO_START = 500;

let stepsSearched = 0;

/**
 * Rent or buy: a few cases are searched, and once searching has cost as much as a table would,
 * tables take over. Both give the same route, so an answer never depends on what came before.
 */
export function solve3x3(
  layout: Layout,
  goal: Layout,
  { budget, wantsMoves }: Pick<SolveContext, 'budget' | 'wantsMoves'>,
): Answer {
  if (stepsSearched < STEPS_WORTH_A_TABLE) {
    if (!canReach(layout, goal)) return WRONG_PARITY;
    const stepsBefore = budget.steps;
    const moves = manhattanSearch(layout, goal, budget, standardTurn(goal).directions);
    stepsSearched += STEPS_TO_START + budget.steps - stepsBefore;
    return solved(moves);
  }
  const table = routeTableFor(goal, budget);
  const position = table.locate(layout, goal);
  if (position < 0) return WRONG_PARITY;
  return wantsMoves ? solved(table.route(position, goal)) : solvedIn(table.distance(position));
}
