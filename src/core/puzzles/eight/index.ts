import type { Puzzle } from '../../puzzle';
import { captionOf, type Layout, type TileBoard } from '../../tiles/layout';
import type { Slide } from '../../tiles/rules';
import { describeMoves } from '../common';
import { examples } from './examples';
import { formats } from './format';
import { goalOf, rules } from './rules';

export const puzzle: Puzzle<TileBoard, Layout, Slide> = {
  id: 'eight',
  aim: 'cheapest',
  rules,
  formats,
  lacks: () => [],
  size: ({ tiles }) => tiles.length,
  caption: captionOf,
  describeCost: describeMoves,
  starter: { tiles: '4132.6758' },
  examples,
  transforms: ['clear'],
  transform: (board) => ({ tiles: goalOf(board) }),
};
