import type { Example } from '../../puzzle';
import { sample } from '../common';
import { say, type Ends } from './rules';

export const examples = (): Example<Ends>[] => [
  sample({ start: 1033, goal: 8179 }),
  { name: say('farApart'), note: say('farApartNote'), board: { start: 2441, goal: 9199 } },
  { name: say('noShortCut'), note: say('noShortCutNote'), board: { start: 2003, goal: 7193 } },
  { name: say('sixDigits'), note: say('sixDigitsNote'), board: { start: 100_003, goal: 999_983 } },
  { name: say('island'), note: say('islandNote'), board: { start: 294_001, goal: 999_983 } },
];
