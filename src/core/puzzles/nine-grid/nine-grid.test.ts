import { describe, expect, it } from 'vitest';
import { Random } from '../../design/random';
import { answersTo, describeContract, solveNow } from '../../testing/contract';
import { shuffled } from '../../tiles/generate';
import { costBetween } from '../../tiles/testing/exhaustive';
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

describeContract(parts, {
  exhaustive: ({ goal }, layout) => costBetween(layout, goal, 16),
  smallBoard: (random) => ({
    tiles: shuffled('12345678.', random),
    goal: shuffled('12345678.', random),
  }),
  rounds: 12,
});

describe('nine-grid', () => {
  it('answers the samples', () => {
    const text = '12345678.\n123.46758\n13524678.\n46758123.\n12345678.\n21345678.\n';
    expect(answersTo(parts, text)).toEqual(['3', '22', '-1']);
    expect(answersTo(parts, '283104765', 'luogu-p1379')).toEqual(['4']);
  });

  it('reads spaced cells and a zero for the blank, as departures', () => {
    for (const text of ['1 2 3\n4 5 6\n7 8 .\n\n123.46758', '123456780\n123046758\n']) {
      expect(read(puzzle, text).boards).toEqual([{ tiles: '12345678.', goal: '123.46758' }]);
      expect(read(puzzle, text).departure.line).toBe(1);
    }
  });

  it('keeps to Luogu’s goal and guarantee', () => {
    expect(read(puzzle, '123456780', 'luogu-p1379').departure.cause.code).toBe('onlySolvable');
    const board = { tiles: '12345678.', goal: '12345678.' };
    expect(puzzle.formats[1].cannotHold(board, board).code).toBe('fixedGoal');
  });

  it.each([
    ['12345678.\n', /the input ends here/],
    ['12345678.\n1234567..', /line 2, column 9: this is a second “.”/],
    ['12345678.9\n12345678.', /line 1, column 10: expected the end of the line/],
  ])('refuses %j', (text, message) => expect(complaint(puzzle, text)).toMatch(message));

  it('keeps the answer through a turn or a mirror', () => {
    const [{ board }] = puzzle.examples();
    expect(
      ['rotate', 'mirror', 'clear'].map((how) => lengthOf(puzzle.transform(board, how))),
    ).toEqual([22, 22, 0]);
  });

  it('generates long answers when asked for hard cases', () => {
    expect(Math.min(...generated('hard'))).toBeGreaterThanOrEqual(27);
  });

  it('has examples whose notes are true', () => {
    expect(puzzle.examples().map(({ board }) => lengthOf(board))).toEqual([22, 3, 30, undefined]);
  });
});
