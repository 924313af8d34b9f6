import type { Puzzle } from '../../puzzle';
import { describeMoves } from '../common';
import { examples } from './examples';
import { formats } from './format';
import { rules, type Chase } from './rules';

export const puzzle: Puzzle<Chase, number, undefined> = {
  id: 'catch-that-cow',
  aim: 'cheapest',
  rules,
  formats,
  lacks: () => [],
  size: ({ farmer, cow }) => farmer + cow,
  caption: ({ farmer, cow }) => `${farmer} → ${cow}`,
  describeCost: describeMoves,
  starter: { farmer: 3, cow: 22 },
  examples,
};
