import type { Puzzle } from '../../puzzle';
import { mirrored, rotated } from '../../tiles/edits';
import { captionOf, type Layout } from '../../tiles/layout';
import type { Slide } from '../../tiles/rules';
import { describeMoves } from '../common';
import { examples } from './examples';
import { formats } from './format';
import { RING, rules, type NineGrid } from './rules';

export const puzzle: Puzzle<NineGrid, Layout, Slide> = {
  id: 'nine-grid',
  aim: 'cheapest',
  rules,
  formats,
  lacks: () => [],
  size: ({ tiles }) => tiles.length,
  caption: captionOf,
  describeCost: describeMoves,
  starter: { tiles: '2831.4765', goal: RING },
  examples,
  transforms: ['rotate', 'mirror', 'clear'],
  transform({ tiles, goal }, how) {
    if (how === 'clear') return { tiles: goal, goal };
    const turned = how === 'rotate' ? rotated : mirrored;
    return { tiles: turned(tiles), goal: turned(goal) };
  },
};
