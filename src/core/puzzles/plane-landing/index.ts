import type { Puzzle } from '../../puzzle';
import { mirror } from './edits';
import { airportOf, examples } from './examples';
import { formats } from './format';
import { rules, say, type Airport, type Runway } from './rules';

export const puzzle: Puzzle<Airport, Runway, undefined> = {
  id: 'plane-landing',
  aim: 'feasible',
  rules,
  formats,
  lacks: () => [],
  size: ({ planes }) => planes.length,
  caption: ({ planes }) => `N = ${planes.length}`,
  describeCost: ([count]) => say('landings', { count }),
  starter: airportOf([0, 20, 10], [5, 10, 10], [20, 15, 10]),
  examples,
  transforms: ['mirror'],
  transform: mirror,
};
