import type { Example } from '../../puzzle';
import type { TileBoard } from '../../tiles/layout';
import { sample } from '../common';
import { say } from './rules';

export const examples = (): Example<TileBoard>[] => [
  sample({ tiles: '*.A**B' }),
  { name: say('corners'), note: say('cornersNote'), board: { tiles: 'A.B***' } },
  { name: say('longest'), note: say('longestNote'), board: { tiles: '**A.*B' } },
  { name: say('trailingSpace'), note: say('trailingSpaceNote'), board: { tiles: '***AB.' } },
];
