import type { Format } from '../../format';
import type { Grid } from '../../grid/grid';
import { gridText, readSizedGrid, sidesBeyond, writeSizedGrid } from '../../grid/text';
import type { Phrase } from '../../locales/phrase';
import { EMPTY, JUDGE_LETTERS, JUDGE_SIDE, LETTERS, LONGEST_SIDE, say } from './rules';

const text = gridText({ symbols: EMPTY + LETTERS, listed: '* A–Z' });
const LATE_LETTER = new RegExp(`[^${EMPTY}${JUDGE_LETTERS}]`);

function letterBeyond({ rows }: Grid): Phrase | undefined {
  const letter = LATE_LETTER.exec(rows.join(''))?.[0];
  return letter === undefined ? undefined : say('lateLetter', { letter });
}

const poj: Format<Grid> = {
  name: 'poj',
  judge: 'POJ 2308',
  seconds: 1,
  framing: { kind: 'terminated' },
  read: (input) => readSizedGrid(input, text, LONGEST_SIDE),
  write: (board) => writeSizedGrid(board, text),
  beyondJudge: (board) => sidesBeyond(board, 1, JUDGE_SIDE) ?? letterBeyond(board),
  answer: { kind: 'verdict', yes: 'yes', none: 'no' },
};

export const formats = [poj];
