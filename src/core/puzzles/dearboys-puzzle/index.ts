import { addBorder, mirror, rotate } from '../../grid/edits';
import { areaOf, captionOf, type Grid } from '../../grid/grid';
import type { Puzzle } from '../../puzzle';
import { examples } from './examples';
import { formats } from './format';
import { EMPTY, LONGEST_SIDE, rules, say, type Link } from './rules';

const TRANSFORMS = {
  rotate,
  mirror,
  clear: ({ rows }: Grid) => ({ rows: rows.map((row) => EMPTY.repeat(row.length)) }),
  border: (board: Grid) => addBorder(board, EMPTY, LONGEST_SIDE),
};

export const puzzle: Puzzle<Grid, Grid, Link> = {
  id: 'dearboys-puzzle',
  aim: 'feasible',
  rules,
  formats,
  lacks: () => [],
  size: areaOf,
  caption: captionOf,
  describeCost: ([pairs]) => say('cost', { pairs }),
  starter: { rows: ['********', '*A**B***', '**C***A*', '*B**C***', '********', '********'] },
  examples,
  transforms: ['rotate', 'mirror', 'clear', 'border'],
  transform: (board, how) => TRANSFORMS[how](board),
};
