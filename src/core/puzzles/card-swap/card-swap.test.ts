import { describe, expect, it } from 'vitest';
import { Random } from '../../design/random';
import { answersTo, describeContract, solveNow } from '../../testing/contract';
import { shuffled } from '../../tiles/generate';
import { distancesFrom } from '../../tiles/testing/exhaustive';
import { complaint, read } from '../../tiles/testing/reading';
import { generator } from './generate';
import { puzzle } from './index';
import { schema } from './schema';
import { solver } from './solve';

const parts = { puzzle, solver, generator, schema };
const lengthOf = (board) => solveNow(parts, board).cost?.[0];
const generated = (profile) => {
  const context = { random: new Random(5), scale: 1, format: puzzle.formats[0] };
  return Array.from({ length: 40 }, () => lengthOf(generator.generate(profile, context)));
};

function exhaustive({ tiles }, from) {
  const [, distance] = [...distancesFrom(from)].find(
    ([layout]) =>
      layout.indexOf('A') === tiles.indexOf('B') && layout.indexOf('B') === tiles.indexOf('A'),
  );
  return [distance];
}

describeContract(parts, {
  exhaustive,
  smallBoard: (random) => ({ tiles: shuffled('AB***.', random) }),
});

describe('card-swap', () => {
  it('answers the samples', () => {
    expect(answersTo(parts, '* A\n**B\nA B\n***\n')).toEqual(['17', '12']);
  });

  it('solves all 120 boards, in 6 to 18 moves', () => {
    const boards = Array.from(distancesFrom('AB***.').keys(), (tiles) => ({ tiles }));
    const lengths = boards.map(lengthOf);
    expect(lengths).toEqual(boards.map((board) => exhaustive(board, board.tiles)[0]));
    expect([lengths.length, Math.min(...lengths), Math.max(...lengths)]).toEqual([120, 6, 18]);
  });

  it('keeps a space at either end of a row', () => {
    expect(read(puzzle, ' AB\r\n***\r\n')).toEqual({ boards: [{ tiles: '.AB***' }], doubts: [] });
    expect(read(puzzle, '***  \n\nAB ')).toEqual({ boards: [{ tiles: '***AB.' }], doubts: [] });
    expect(read(puzzle, '样例输入\n\u00a0ab\n***').boards).toEqual([{ tiles: '.AB***' }]);
  });

  it('pads a short row, and offers the other reading', () => {
    const { boards, doubts } = read(puzzle, '* A\n**B\n***\nAB\n');
    expect(boards[1]).toEqual({ tiles: '***AB.' });
    expect(doubts).toMatchObject([
      { caseIndex: 1, remark: { line: 4, column: 3 }, otherReading: { tiles: '***.AB' } },
    ]);
  });

  it.each([
    ['*A*\n**B', /has no blank/],
    ['*A\n*B', /line 2, column 3: this is a second blank/],
    ['* A\n**A', /line 2, column 3: this is a second “A”/],
    ['* A\n***', /has no card B/],
    ['*.A\n**B', /line 1, column 2: expected A, B, \* or a space/],
    ['*  A\n**B', /this row has 4 cells/],
    ['* A\n', /the input ends here/],
  ])('refuses %j', (text, message) => expect(complaint(puzzle, text)).toMatch(message));

  it('generates the longest answers when asked for hard cases', () => {
    expect(Math.min(...generated('hard'))).toBeGreaterThanOrEqual(15);
  });

  it('has examples whose notes are true', () => {
    expect(puzzle.examples().map(({ board }) => lengthOf(board))).toEqual([17, 12, 18, 12]);
  });
});
