import { breadthFirstSearch } from '../../search/algorithms/breadth-first';
import { switchedOn, type Methods } from '../../search/method';
import { overRules, selfNumbered } from '../../search/problem';
import { LINE_END, rules, type Chase } from './rules';

export const methods: Methods<Chase, number> = {
  all: [
    {
      name: 'bfs',
      switches: ['overshoot'],
      run({ board, from, setting, search }) {
        const prunings = switchedOn<number>(setting, {
          overshoot: (position, before) => before > board.cow && position > before,
        });
        const line = { ...overRules(rules, board, from), ...selfNumbered(LINE_END + 1), prunings };
        return breadthFirstSearch(line, search);
      },
    },
  ],
  place: (position) => position,
};
