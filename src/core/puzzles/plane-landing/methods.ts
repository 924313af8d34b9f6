import { depthFirstSearch } from '../../search/algorithms/depth-first';
import { switchedOn, type Methods } from '../../search/method';
import { overRules } from '../../search/problem';
import { AIRBORNE, lastStart, rules, type Airport, type Runway } from './rules';

const PLANES_A_STEP = 16;

function missesDeadline({ planes }: Airport, { starts, freeAt }: Runway): boolean {
  return planes.some((plane, index) => starts[index] === AIRBORNE && lastStart(plane) < freeAt);
}

export const methods: Methods<Airport, Runway> = {
  all: [
    {
      name: 'dfs',
      switches: ['deadlines'],
      run({ board, from, setting, search }) {
        search.weight = Math.ceil(board.planes.length / PLANES_A_STEP);
        const prunings = switchedOn<Runway>(setting, {
          deadlines: (runway) => missesDeadline(board, runway),
        });
        return depthFirstSearch({ ...overRules(rules, board, from), prunings }, {}, search);
      },
    },
  ],
};
