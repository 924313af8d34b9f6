import type { Example } from '../../puzzle';
import { sample } from '../common';
import { say, type Cups } from './rules';

export const examples = (): Example<Cups>[] => [
  {
    name: say('changingSides'),
    note: say('changingSidesNote'),
    board: { start: 'WWW*BBB', goal: 'BBB*WWW' },
  },
  sample({ start: '*WWBB', goal: 'WWBB*' }),
  {
    name: say('alreadyThere'),
    note: say('alreadyThereNote'),
    board: { start: 'WB*BW', goal: 'WB*BW' },
  },
  {
    name: say('sorting'),
    note: say('sortingNote'),
    board: { start: 'BWBWBWBW*', goal: 'WWWWBBBB*' },
  },
  {
    name: say('fullHouse'),
    note: say('fullHouseNote'),
    board: { start: '*WWWWWWWBBBBBBB', goal: 'BBBBBBBWWWWWWW*' },
  },
];
