import { areaOf, findSymbol, widthOf, type Grid } from '../../grid/grid';
import { aStarSearch } from '../../search/algorithms/best-first';
import { breadthFirstSearch } from '../../search/algorithms/breadth-first';
import { backtrackingSearch } from '../../search/algorithms/depth-first';
import type { Methods, Task } from '../../search/method';
import { overRules, selfNumbered, type GraphProblem, type Heuristic } from '../../search/problem';
import { GOAL, rules } from './rules';

function drives({ board, from }: Task<Grid, number>): GraphProblem<number> {
  return { ...overRules(rules, board, from), ...selfNumbered(areaOf(board)) };
}

function manhattanDistance(field: Grid): Heuristic<number> {
  const width = widthOf(field);
  const goal = findSymbol(field, GOAL);
  return (tank) =>
    Math.abs(Math.floor(tank / width) - Math.floor(goal / width)) +
    Math.abs((tank % width) - (goal % width));
}

export const methods: Methods<Grid, number> = {
  all: [
    { name: 'bfs', run: (task) => breadthFirstSearch(drives(task), task.search) },
    {
      name: 'a-star',
      heuristics: ['manhattan'],
      run: (task) => aStarSearch(drives(task), manhattanDistance(task.board), task.search),
    },
    {
      name: 'backtracking',
      switches: ['cut-longer'],
      run(task) {
        const problem = drives(task);
        const cutsLonger = task.setting.switches.includes('cut-longer');
        return backtrackingSearch(problem, { key: problem.key, cutsLonger }, task.search);
      },
    },
  ],
  place: (tank) => tank,
};
