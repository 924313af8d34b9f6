import type { Rules } from '../../puzzle';
import { canReach, type Layout, type TileBoard } from '../../tiles/layout';
import { sayTiles } from '../../tiles/rules';
import { aStarSearch } from '../algorithms/best-first';
import { breadthFirstSearch } from '../algorithms/breadth-first';
import { idaStarSearch } from '../algorithms/depth-first';
import { twoWaySearch } from '../algorithms/two-way';
import { switchedOn, type Methods, type Task } from '../method';
import { overRules, type GraphProblem, type Heuristic } from '../problem';
import { cantorRanking } from './cantor';
import { linearConflict, manhattanDistance, misplacedTiles } from './heuristics';

export function slidingProblem<Board>(
  rules: Rules<Board, Layout>,
  { board, from, setting }: Task<Board, Layout>,
): GraphProblem<Layout> {
  return {
    ...overRules(rules, board, from),
    ...cantorRanking(from),
    prunings: switchedOn(setting, {
      'skip-undo': (layout, _parent, grandparent) => layout === grandparent,
    }),
  };
}

/** The methods of a sliding puzzle with numbered tiles and one goal. */
export function numberedTileMethods<Board extends TileBoard>(
  rules: Rules<Board, Layout>,
  goalOf: (board: Board) => Layout,
  reversed: (board: Board) => Board,
): Methods<Board, Layout> {
  const heuristics = ['manhattan', 'misplaced', 'linear-conflict'] as const;

  function heuristicOf({ board, setting }: Task<Board, Layout>): Heuristic<Layout> {
    if (setting.heuristic === 'misplaced') return misplacedTiles(goalOf(board));
    if (setting.heuristic === 'linear-conflict') return linearConflict(goalOf(board));
    return manhattanDistance(goalOf(board));
  }

  return {
    all: [
      { name: 'bfs', run: (task) => breadthFirstSearch(slidingProblem(rules, task), task.search) },
      {
        name: 'two-way-bfs',
        run: (task) => twoWaySearch(slidingProblem(rules, task), goalOf(task.board), task.search),
      },
      {
        name: 'a-star',
        heuristics,
        run: (task) => aStarSearch(slidingProblem(rules, task), heuristicOf(task), task.search),
      },
      {
        name: 'ida-star',
        heuristics,
        switches: ['skip-undo'],
        run: (task) => idaStarSearch(slidingProblem(rules, task), heuristicOf(task), task.search),
      },
    ],
    reversed,
    disprove: (board, from) =>
      canReach(from, goalOf(board)) ? undefined : sayTiles('wrongParity'),
  };
}
