import type { Grid } from '../../grid/grid';
import type { Example } from '../../puzzle';
import { sample } from '../common';
import { say } from './rules';

const board = (...rows: string[]): Grid => ({ rows });

export const examples = (): Example<Grid>[] => [
  {
    name: say('table'),
    note: say('tableNote'),
    board: board('********', '*ABCDBA*', '*CD**AC*', '*BA**DB*', '*DABCAB*', '********'),
  },
  sample(board('AB', 'BA')),
  {
    name: say('wrongPartner'),
    note: say('wrongPartnerNote'),
    board: board('C*C**', '*****', '*DC**', '*CD**'),
  },
  { name: say('noWayRound'), note: say('noWayRoundNote'), board: board('ABAB') },
  {
    name: say('island'),
    note: say('islandNote'),
    board: board('AAAAAAAA', 'AAAAAAAA', 'AAABDAAA', 'AAADCAAA', 'AAACBAAA', 'AAAAAAAA'),
  },
];
