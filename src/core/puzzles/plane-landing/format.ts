import type { Format } from '../../format';
import type { Phrase } from '../../locales/phrase';
import { outsideJudgeRange } from '../../text/phrases';
import type { Reader } from '../../text/reader';
import {
  JUDGE_LARGEST_VALUE,
  JUDGE_MOST_PLANES,
  LARGEST_VALUE,
  MOST_PLANES,
  say,
  type Airport,
  type Plane,
} from './rules';

const COUNT = say('planeCount');
const ARRIVAL = say('arrival');
const FUEL = say('fuel');
const LANDING = say('landing');

function read(input: Reader<Airport>): Airport {
  const count = input.integer(COUNT, 1, MOST_PLANES);
  const planes = new Array<Plane>(count);
  for (let index = 0; index < count; index++) {
    input.endLine();
    planes[index] = {
      arrival: input.integer(ARRIVAL, 0, LARGEST_VALUE),
      fuel: input.integerOnLine(FUEL, 0, LARGEST_VALUE),
      landing: input.integerOnLine(LANDING, 0, LARGEST_VALUE),
    };
  }
  return { planes };
}

function beyondJudge({ planes }: Airport): Phrase | undefined {
  let objection = outsideJudgeRange(COUNT, planes.length, 1, JUDGE_MOST_PLANES);
  for (const { arrival, fuel, landing } of planes) {
    objection ??=
      outsideJudgeRange(ARRIVAL, arrival, 0, JUDGE_LARGEST_VALUE) ??
      outsideJudgeRange(FUEL, fuel, 0, JUDGE_LARGEST_VALUE) ??
      outsideJudgeRange(LANDING, landing, 0, JUDGE_LARGEST_VALUE);
  }
  return objection;
}

const writePlane = ({ arrival, fuel, landing }: Plane): string => `${arrival} ${fuel} ${landing}\n`;

const lanqiao: Format<Airport> = {
  name: 'lanqiao',
  judge: 'Lanqiao Cup 2023',
  seconds: 2,
  framing: { kind: 'counted', most: 10 },
  read,
  write: ({ planes }) => `${planes.length}\n${planes.map(writePlane).join('')}`,
  beyondJudge,
  answer: { kind: 'verdict', yes: 'YES', none: 'NO' },
};

export const formats = [lanqiao];
