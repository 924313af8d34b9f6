import type { Puzzle } from '../../puzzle';
import { examples } from './examples';
import { flawsOf } from './flaws';
import { formats } from './format';
import { rules, say, type Ends } from './rules';

export const puzzle: Puzzle<Ends, number, undefined> = {
  id: 'prime-path',
  aim: 'cheapest',
  rules,
  formats,
  lacks: flawsOf,
  size: ({ start, goal }) => start + goal,
  caption: ({ start, goal }) => `${start} → ${goal}`,
  describeCost: ([count]) => say('changes', { count }),
  starter: { start: 1009, goal: 9973 },
  examples,
};
