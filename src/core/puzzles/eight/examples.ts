import type { Example } from '../../puzzle';
import type { TileBoard } from '../../tiles/layout';
import { sample } from '../common';
import { say } from './rules';

export const examples = (): Example<TileBoard>[] => [
  sample({ tiles: '23415.768' }),
  { name: say('farthest'), note: say('farthestNote'), board: { tiles: '8672543.1' } },
  { name: say('twoSwapped'), note: say('twoSwappedNote'), board: { tiles: '12345687.' } },
  { name: say('rowEnd'), note: say('rowEndNote'), board: { tiles: '12345.678' } },
  { name: say('fifteen'), note: say('fifteenNote'), board: { tiles: 'DA139274.65BECF8' } },
];
