import type { Format } from '../../format';
import { outsideJudgeRange } from '../../text/phrases';
import { FEWEST_DIGITS, JUDGE_DIGITS, leastOf, MOST_DIGITS, mostOf } from './primes';
import { say, type Ends } from './rules';

const START = say('startPrime');
const GOAL = say('goalPrime');
const LEAST = leastOf(FEWEST_DIGITS);
const MOST = mostOf(MOST_DIGITS);

const poj: Format<Ends> = {
  name: 'poj',
  judge: 'POJ 3126',
  seconds: 1,
  framing: { kind: 'counted', most: 100 },
  read: (input) => ({
    start: input.integer(START, LEAST, MOST),
    goal: input.integerOnLine(GOAL, LEAST, MOST),
  }),
  write: ({ start, goal }) => `${start} ${goal}\n`,
  beyondJudge: ({ start }) =>
    outsideJudgeRange(START, start, leastOf(JUDGE_DIGITS), mostOf(JUDGE_DIGITS)),
  answer: { kind: 'count', none: 'Impossible' },
};

export const formats = [poj];
