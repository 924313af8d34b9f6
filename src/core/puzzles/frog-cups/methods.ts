import { breadthFirstSearch } from '../../search/algorithms/breadth-first';
import { twoWaySearch } from '../../search/algorithms/two-way';
import type { Methods, Task } from '../../search/method';
import { overRules, type GraphProblem } from '../../search/problem';
import { BLACK, EMPTY, rules, WHITE, type Cups } from './rules';

/** A row's key is a bit for each black frog, and the place of the empty cup. */
function jumps({ board, from }: Task<Cups, string>): GraphProblem<string> {
  const { length } = from;
  return {
    ...overRules(rules, board, from),
    key(row) {
      let black = 0;
      for (let cup = 0; cup < length; cup++) if (row[cup] === BLACK) black |= 1 << cup;
      return black * length + row.indexOf(EMPTY);
    },
    stateOf(key) {
      const black = Math.floor(key / length);
      let row = '';
      for (let cup = 0; cup < length; cup++) {
        if (cup === key % length) row += EMPTY;
        else row += black & (1 << cup) ? BLACK : WHITE;
      }
      return row;
    },
  };
}

export const methods: Methods<Cups, string> = {
  all: [
    { name: 'bfs', run: (task) => breadthFirstSearch(jumps(task), task.search) },
    { name: 'two-way-bfs', run: (task) => twoWaySearch(jumps(task), task.board.goal, task.search) },
  ],
  reversed: ({ start, goal }) => ({ start: goal, goal: start }),
};
