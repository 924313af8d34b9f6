import type { Grid } from '../../grid/grid';
import type { Example } from '../../puzzle';
import { sample } from '../common';
import { say } from './rules';

const maze = (...rows: string[]): Grid => ({ rows });

export const examples = (): Example<Grid>[] => [
  {
    name: say('warehouse'),
    note: say('warehouseNote'),
    board: maze(
      '###########',
      '#.#.T..S..#',
      '#.B.##....#',
      '#.#......##',
      '#.....##..#',
      '#.....#...#',
      '##..##....#',
      '###########',
    ),
  },
  sample(maze('SB....T')),
  { name: say('thereAndBack'), note: say('thereAndBackNote'), board: maze('T.SB..', '###...') },
  {
    name: say('longWayRound'),
    note: say('longWayRoundNote'),
    board: maze('#......', '....##.', '#.B##..', '#...#.#', '#T#..S.'),
  },
  { name: say('cornered'), note: say('corneredNote'), board: maze('..#..', '.SB#.', '....T') },
];
