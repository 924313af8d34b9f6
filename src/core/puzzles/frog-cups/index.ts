import type { Phrase } from '../../locales/phrase';
import type { Puzzle } from '../../puzzle';
import { describeMoves } from '../common';
import { mirrorCups } from './edits';
import { examples } from './examples';
import { formats } from './format';
import { BLACK, countOf, EMPTY, rules, say, WHITE, type Cups, type Jump } from './rules';

function lacks({ start, goal }: Cups): Phrase[] {
  if (!start.includes(EMPTY)) return [say('lacksEmptyCup', { row: say('startRow') })];
  if (!goal.includes(EMPTY)) return [say('lacksEmptyCup', { row: say('goalRow') })];
  const whites = { start: countOf(start, WHITE), goal: countOf(goal, WHITE) };
  return whites.start === whites.goal ? [] : [say('frogsDiffer', whites)];
}

export const puzzle: Puzzle<Cups, string, Jump> = {
  id: 'frog-cups',
  aim: 'cheapest',
  rules,
  formats,
  lacks,
  size: ({ start }) => start.length,
  caption: ({ start }) => `${countOf(start, WHITE)}W ${countOf(start, BLACK)}B`,
  describeCost: describeMoves,
  starter: { start: 'WW*BB', goal: 'BB*WW' },
  examples,
  transforms: ['mirror'],
  transform: mirrorCups,
};
