import { describe, expect, it } from 'vitest';
import { Random } from '../../design/random';
import { answersTo, describeContract, solveNow } from '../../testing/contract';
import { shuffled } from '../../tiles/generate';
import { distancesFrom } from '../../tiles/testing/exhaustive';
import { resized } from './edits';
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
const distances = distancesFrom('12345678.');
const FIFTEEN = '1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 x 15\n';

describeContract(parts, {
  exhaustive: (_board, layout) => (distances.has(layout) ? [distances.get(layout)] : undefined),
  smallBoard: (random) => ({ tiles: shuffled('12345678.', random) }),
});

describe('eight', () => {
  it('answers in each judge’s way', () => {
    const text = '1 2 3 4 5 6 7 x 8\n1 2 3 4 5 6 7 8 x\n2 1 3 4 5 6 7 8 x\n';
    expect(answersTo(parts, text)).toEqual(['r', '', 'unsolvable']);
    expect(answersTo(parts, `3\n\n${text}`, 'uva-652')).toEqual(['r', '', 'unsolvable']);
    expect(answersTo(parts, text, 'acwing-845')).toEqual(['1', '0', '-1']);
  });

  it('is right about every position', () => {
    const wrong = [...distances].filter(([tiles, distance]) => lengthOf({ tiles }) !== distance);
    expect(wrong).toEqual([]);
  });

  it('reads any spacing, and other blanks as a departure', () => {
    for (const text of ['23415x768', '2 3 4\n1 5 x\n7 6 8\n', '2  3\t4 15 x 7 6 8']) {
      expect(read(puzzle, text)).toEqual({ boards: [{ tiles: '23415.768' }], doubts: [] });
    }
    for (const text of ['2 3 4 1 5 0 7 6 8', '2 3 4 1 5 X 7 6 8', '2 3 4 1 5 × 7 6 8']) {
      expect(read(puzzle, text).boards).toEqual([{ tiles: '23415.768' }]);
      expect(read(puzzle, text).departure.column).toBe(11);
    }
  });

  it('tells the size of a file by its first board', () => {
    expect(answersTo(parts, FIFTEEN + FIFTEEN.replace('x', '0'))).toEqual(['r', 'r']);
    expect(answersTo(parts, FIFTEEN.replace('x', '×'))).toEqual(['r']);
    expect(read(puzzle, FIFTEEN).departure.cause.code).toBe('judgeSize');
    expect(read(puzzle, '12 3 4 5 6 7 8 x').boards).toEqual([{ tiles: '12345678.' }]);
    const [large] = read(puzzle, FIFTEEN).boards;
    expect(puzzle.formats[0].cannotHold(large, puzzle.starter).code).toBe('mixedSizes');
  });

  it.each([
    ['1 2 3 4 5 6 7 9 x', /line 1, column 15: expected a tile from 1 to 8/],
    ['1 2 3 4 5 6 7 7 x', /column 15: this is a second “7”/],
    ['1 2 3 4 5 6 7 x', /the input ends here/],
    ['1 2 3 4 5 6 7 8 x 1', /column 19: expected the end of the line/],
    [FIFTEEN.replace('15', '16'), /line 4, column 9: expected a tile from 1 to 15/],
    [FIFTEEN.replace('15', '14'), /line 4, column 9: this is a second “14”/],
  ])('refuses %j', (text, message) => expect(complaint(puzzle, text)).toMatch(message));

  it('grows a board and shrinks it back', () => {
    const grown = resized({ tiles: '1234567.8' }, 4);
    expect(grown).toEqual({ tiles: '123456789ABCDE.F' });
    expect(resized(resized(puzzle.starter, 4), 3)).toEqual(puzzle.starter);
  });

  it('generates the longest answers when asked for hard cases', () => {
    expect(Math.min(...generated('hard'))).toBeGreaterThanOrEqual(28);
    expect(generated('hard')).toContain(31);
    expect(generated('edge')).toContain(0);
  });

  it('has examples whose notes are true', () => {
    const lengths = puzzle.examples().map(({ board }) => lengthOf(board));
    expect(lengths.slice(0, 3)).toEqual([19, 31, undefined]);
    expect([...distances.values()].filter((distance) => distance >= 31)).toHaveLength(2);
    expect(lengths[3]).toBeGreaterThan('rrr'.length);
    expect(lengths[4]).toBeGreaterThan(0);
  });
});
