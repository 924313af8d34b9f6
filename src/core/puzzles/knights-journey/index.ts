import type { Puzzle } from '../../puzzle';
import { rotate } from './edits';
import { examples } from './examples';
import { formats } from './format';
import { rules, say, squareCount, type Chessboard, type Journey } from './rules';

export const puzzle: Puzzle<Chessboard, Journey, undefined> = {
  id: 'knights-journey',
  aim: 'feasible',
  rules,
  formats,
  lacks: () => [],
  size: squareCount,
  caption: ({ rows, columns }) => `${rows} × ${columns}`,
  describeCost: ([squares]) => say('cost', { squares }),
  starter: { rows: 4, columns: 5 },
  examples,
  transforms: ['rotate'],
  transform: rotate,
};
