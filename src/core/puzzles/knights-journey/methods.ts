import { depthFirstSearch } from '../../search/algorithms/depth-first';
import { switchedOn, type Methods } from '../../search/method';
import { overRules } from '../../search/problem';
import { leapsFrom, rules, squareCount, type Chessboard, type Journey } from './rules';

const SQUARES_A_STEP = 16;

/**
 * A tour enters and leaves every free square but its last. So each needs a way in, and only one
 * may have no second way.
 */
function deadEndTest(board: Chessboard): (journey: Journey) => boolean {
  const leaps = Array.from({ length: squareCount(board) }, (_, square) => leapsFrom(board, square));
  const isUsed = new Uint8Array(leaps.length);
  return (journey) => {
    isUsed.fill(0);
    for (const square of journey) isUsed[square] = 1;
    const knight = journey[journey.length - 1];
    let ends = 0;
    for (let square = 0; square < leaps.length; square++) {
      if (isUsed[square]) continue;
      let ways = 0;
      for (const other of leaps[square]) if (!isUsed[other] || other === knight) ways++;
      if (ways === 0 || (ways === 1 && ++ends > 1)) return true;
    }
    return false;
  };
}

export const methods: Methods<Chessboard, Journey> = {
  all: [
    {
      name: 'dfs',
      switches: ['dead-ends'],
      run({ board, from, setting, search }) {
        search.weight = Math.ceil(squareCount(board) / SQUARES_A_STEP);
        const prunings = switchedOn(setting, { 'dead-ends': deadEndTest(board) });
        return depthFirstSearch({ ...overRules(rules, board, from), prunings }, {}, search);
      },
    },
  ],
};
