import type { Example } from '../../puzzle';
import { sample } from '../common';
import { say, type Chase } from './rules';

export const examples = (): Example<Chase>[] => [
  { name: say('overshoot'), note: say('overshootNote'), board: { farmer: 2, cow: 23 } },
  sample({ farmer: 5, cow: 17 }),
  { name: say('backFirst'), note: say('backFirstNote'), board: { farmer: 10, cow: 64 } },
  { name: say('farPasture'), note: say('farPastureNote'), board: { farmer: 0, cow: 100_000 } },
  { name: say('longWalk'), note: say('longWalkNote'), board: { farmer: 100_000, cow: 0 } },
];
