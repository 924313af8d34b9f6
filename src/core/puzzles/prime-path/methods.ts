import { aStarSearch } from '../../search/algorithms/best-first';
import { breadthFirstSearch } from '../../search/algorithms/breadth-first';
import { twoWaySearch } from '../../search/algorithms/two-way';
import type { Methods, Task } from '../../search/method';
import { overRules, selfNumbered, type GraphProblem } from '../../search/problem';
import { digitAt, digitCount, mostOf } from './primes';
import { rules, type Ends } from './rules';

function ladders({ board, from }: Task<Ends, number>): GraphProblem<number> {
  return { ...overRules(rules, board, from), ...selfNumbered(mostOf(digitCount(from)) + 1) };
}

function differingDigits(prime: number, goal: number): number {
  let count = 0;
  for (let place = digitCount(goal) - 1; place >= 0; place--) {
    if (digitAt(prime, place) !== digitAt(goal, place)) count++;
  }
  return count;
}

export const methods: Methods<Ends, number> = {
  all: [
    { name: 'bfs', run: (task) => breadthFirstSearch(ladders(task), task.search) },
    {
      name: 'two-way-bfs',
      run: (task) => twoWaySearch(ladders(task), task.board.goal, task.search),
    },
    {
      name: 'a-star',
      heuristics: ['digits'],
      run: (task) =>
        aStarSearch(ladders(task), (prime) => differingDigits(prime, task.board.goal), task.search),
    },
  ],
  reversed: ({ start, goal }) => ({ start: goal, goal: start }),
};
