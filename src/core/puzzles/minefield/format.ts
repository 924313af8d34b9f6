import type { Format } from '../../format';
import { heightOf, type Grid } from '../../grid/grid';
import { gridText } from '../../grid/text';
import { outsideJudgeRange } from '../../text/phrases';
import { GOAL, LONGEST_SIDE, MINUS, PLUS, say, SHORTEST_SIDE, START } from './rules';

export const JUDGE_SIDES = { least: 4, most: 99 };

const SIDE = say('side');
const text = gridText({ symbols: START + GOAL + PLUS + MINUS, unique: START + GOAL, spaced: true });

const lanqiao: Format<Grid> = {
  name: 'lanqiao',
  judge: 'Lanqiao Cup 2015',
  seconds: 1,
  framing: { kind: 'single' },
  read(input) {
    const side = input.integer(SIDE, SHORTEST_SIDE, LONGEST_SIDE);
    return text.read(input, side, side);
  },
  write: (field) => `${heightOf(field)}\n${text.write(field)}`,
  beyondJudge: (field) =>
    outsideJudgeRange(SIDE, heightOf(field), JUDGE_SIDES.least, JUDGE_SIDES.most),
  answer: { kind: 'count', none: '-1' },
};

export const formats = [lanqiao];
