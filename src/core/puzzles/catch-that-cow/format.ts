import type { Format } from '../../format';
import { outsideJudgeRange } from '../../text/phrases';
import { FARTHEST_START, JUDGE_FARTHEST_START, say, type Chase } from './rules';

const FARMER = say('farmerPosition');
const COW = say('cowPosition');

function positionsFrom(least: number): Format<Chase>['beyondJudge'] {
  return ({ farmer, cow }) =>
    outsideJudgeRange(FARMER, farmer, least, JUDGE_FARTHEST_START) ??
    outsideJudgeRange(COW, cow, least, JUDGE_FARTHEST_START);
}

const poj: Format<Chase> = {
  name: 'poj',
  judge: 'POJ 3278',
  seconds: 2,
  framing: { kind: 'single' },
  read: (input) => ({
    farmer: input.integer(FARMER, 0, FARTHEST_START),
    cow: input.integerOnLine(COW, 0, FARTHEST_START),
  }),
  write: ({ farmer, cow }) => `${farmer} ${cow}\n`,
  beyondJudge: positionsFrom(0),
  answer: { kind: 'count' },
};

const luogu: Format<Chase> = {
  ...poj,
  name: 'luogu-p1588',
  judge: 'Luogu P1588',
  seconds: 1,
  framing: { kind: 'counted', most: 10 },
  beyondJudge: positionsFrom(1),
};

export const formats = [poj, luogu];
