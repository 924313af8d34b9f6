import type { Example } from '../../puzzle';
import { sample } from '../common';
import { say, type Chessboard } from './rules';

export const examples = (): Example<Chessboard>[] => [
  { name: say('fiveByFive'), note: say('fiveByFiveNote'), board: { rows: 5, columns: 5 } },
  sample({ rows: 4, columns: 3 }),
  { name: say('onItsSide'), note: say('onItsSideNote'), board: { rows: 3, columns: 4 } },
  { name: say('fourByFour'), note: say('fourByFourNote'), board: { rows: 4, columns: 4 } },
  { name: say('chessboard'), note: say('chessboardNote'), board: { rows: 8, columns: 8 } },
];
