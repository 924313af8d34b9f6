import type { Example } from '../../puzzle';
import { sample } from '../common';
import { RING, say, type NineGrid } from './rules';

export const examples = (): Example<NineGrid>[] => [
  {
    name: say('longer'),
    note: say('longerNote'),
    board: { tiles: '13524678.', goal: '46758123.' },
  },
  sample({ tiles: '12345678.', goal: '123.46758' }),
  { name: say('ring'), note: say('ringNote'), board: { tiles: '5674.8321', goal: RING } },
  { name: say('oddGoal'), note: say('oddGoalNote'), board: { tiles: '12345678.', goal: RING } },
];
