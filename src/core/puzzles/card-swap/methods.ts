import { breadthFirstSearch } from '../../search/algorithms/breadth-first';
import { iterativeDeepeningSearch } from '../../search/algorithms/depth-first';
import type { Methods } from '../../search/method';
import { slidingProblem } from '../../search/tiles/methods';
import type { Layout, TileBoard } from '../../tiles/layout';
import { rules } from './rules';

export const methods: Methods<TileBoard, Layout> = {
  all: [
    {
      name: 'iterative-deepening',
      switches: ['skip-undo'],
      run: (task) => iterativeDeepeningSearch(slidingProblem(rules, task), task.search),
    },
    { name: 'bfs', run: (task) => breadthFirstSearch(slidingProblem(rules, task), task.search) },
  ],
};
