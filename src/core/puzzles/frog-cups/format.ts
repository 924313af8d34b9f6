import type { Format } from '../../format';
import type { Phrase } from '../../locales/phrase';
import { outsideJudgeRange, sayReading } from '../../text/phrases';
import type { Reader } from '../../text/reader';
import { EMPTY, MOST_CUPS, say, type Cups } from './rules';

export const JUDGE_CUPS = 15;

const START_ROW = say('startRow');
const GOAL_ROW = say('goalRow');
const CUP_COUNT = say('cupCount');
const A_CUP = sayReading('oneOf', { symbols: 'W B *' });

function readRow(input: Reader<Cups>, what: Phrase, wanted?: number): string {
  const line = input.line(what);
  const { offset } = line;
  const text = input.upperCased(line);
  const strange = text.search(/[^WB* \t]/);
  if (strange >= 0) input.unexpected(A_CUP, { text: line.text[strange], offset: offset + strange });

  const row = text.replace(/[ \t]+/g, '');
  if (row.length > MOST_CUPS) {
    const range = { what: CUP_COUNT, least: 1, most: MOST_CUPS, found: String(row.length) };
    input.fail(sayReading('outOfRange', range), offset, text.length);
  }
  if (wanted !== undefined && row.length !== wanted) {
    input.fail(say('rowsDiffer', { found: row.length, wanted }), offset, text.length);
  }
  const second = text.indexOf(EMPTY, text.indexOf(EMPTY) + 1);
  if (second >= 0) input.fail(say('secondEmptyCup'), offset + second);
  const gap = text.search(/\S\s/);
  if (gap >= 0) input.tolerate(say('spacesInRow'), offset + gap + 1);
  return row;
}

const lanqiao: Format<Cups> = {
  name: 'lanqiao',
  judge: 'Lanqiao Cup 2017',
  seconds: 1,
  framing: { kind: 'single' },
  read(input) {
    const start = readRow(input, START_ROW);
    return { start, goal: readRow(input, GOAL_ROW, start.length) };
  },
  write: ({ start, goal }) => `${start}\n${goal}\n`,
  beyondJudge: ({ start }) => outsideJudgeRange(CUP_COUNT, start.length, 1, JUDGE_CUPS),
  answer: { kind: 'count' },
};

export const formats = [lanqiao];
