import type { Puzzle } from '../../puzzle';
import { mirrored } from '../../tiles/edits';
import { captionOf, type Layout, type TileBoard } from '../../tiles/layout';
import type { Slide } from '../../tiles/rules';
import { describeMoves } from '../common';
import { examples } from './examples';
import { formats } from './format';
import { rules } from './rules';

export const puzzle: Puzzle<TileBoard, Layout, Slide> = {
  id: 'card-swap',
  aim: 'cheapest',
  rules,
  formats,
  lacks: () => [],
  size: ({ tiles }) => tiles.length,
  caption: captionOf,
  describeCost: describeMoves,
  starter: { tiles: 'A***.B' },
  examples,
  transforms: ['rotate', 'mirror'],
  // The tray keeps its shape only through a half turn.
  transform: ({ tiles }, how) => ({
    tiles: how === 'rotate' ? [...tiles].reverse().join('') : mirrored(tiles),
  }),
};
