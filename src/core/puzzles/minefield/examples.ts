import type { Grid } from '../../grid/grid';
import type { Example } from '../../puzzle';
import { sample } from '../common';
import { say } from './rules';

const field = (...rows: string[]): Grid => ({ rows });

export const examples = (): Example<Grid>[] => [
  {
    name: say('winding'),
    note: say('windingNote'),
    board: field(
      'A--+-+-+-',
      '++-+-++++',
      '-+---+--B',
      '-+++++-+-',
      '-+---+-+-',
      '++-+-+-++',
      '-+---+-+-',
      '-+++++-++',
      '-+-+---+-',
    ),
  },
  sample(field('A+-+-', '-+--+', '-+++-', '+-+-+', 'B+-+-')),
  {
    name: say('eitherSign'),
    note: say('eitherSignNote'),
    board: field('A+-+', '-+-+', '++-+', '-+-B'),
  },
  {
    name: say('chequerboard'),
    note: say('chequerboardNote'),
    board: field(
      'A-+-+-+-',
      '-+-+-+-+',
      '+-+-+-+-',
      '-+-+-+-+',
      '+-+-+-+-',
      '-+-+-+-+',
      '+-+-+-+-',
      '-+-+-+-B',
    ),
  },
  {
    name: say('fault'),
    note: say('faultNote'),
    board: field('A-++-+', '-+--+-', '+-++-+', '-+--+-', '+-++-+', '-+--+B'),
  },
];
