import { describe, expect, it } from 'vitest';
import { fewestMoves } from '../../grid/testing/fewest-moves';
import { refusalOf } from '../../grid/testing/refusal';
import { replay } from '../../replay';
import { Budget, withinBudget } from '../../search/budget';
import { answersTo, describeContract, solveNow } from '../../testing/contract';
import { readCases } from '../../text/read-cases';
import { addCup, recolourFrog, removeCup, swapInRow } from './edits';
import { generator } from './generate';
import { puzzle } from './index';
import { rules } from './rules';
import { schema } from './schema';
import { solver } from './solve';

const parts = { puzzle, solver, generator, schema };
const [format] = puzzle.formats;

describeContract(parts, {
  exhaustive: (board, from) => fewestMoves(rules, board, from),
  smallBoard(random) {
    const profile = random.pick(generator.profiles(format));
    return generator.generate(profile, { random, scale: random.fraction() * 0.6, format });
  },
});

describe('solving', () => {
  const reversal = { start: 'WWWWWWWWWW*BBBBBBBBBB', goal: 'BBBBBBBBBB*WWWWWWWWWW' };

  it('answers the samples and a lone cup', () => {
    expect(answersTo(parts, '*WWBB\nWWBB*\nWWW*BBB\nBBB*WWW\n*\n*\n')).toEqual(['2', '10', '0']);
  });

  it('agrees with exhaustive search on the longest rows', () => {
    const board = { start: `BB*${'W'.repeat(18)}`, goal: `${'W'.repeat(18)}BB*` };
    expect(solveNow(parts, board).cost).toEqual(fewestMoves(rules, board, board.start));
  });

  it('reverses the longest row', () => {
    expect(replay(rules, reversal, solveNow(parts, reversal).moves).state).toBe(reversal.goal);
  });

  it.each([
    ['steps', { steps: 1000 }],
    ['memory', { bytes: 1e6 }],
  ])('stops when it runs out of %s', (limit, options) => {
    const context = { budget: new Budget(options), wantsMoves: true, tables: [] };
    expect(withinBudget(() => solver.solve(reversal, reversal.start, context)).limit).toBe(limit);
  });

  it('says why a jump is illegal', () => {
    expect(rules.apply(reversal, reversal.start, 6).illegal.code).toBe('tooFar');
    expect(rules.apply(reversal, reversal.start, 10).illegal.code).toBe('noFrog');
  });
});

describe('reading', () => {
  it.each(['w*b\nb*w', 'W * B\nB * W\n', 'Ｗ＊Ｂ\r\nB*W\r\n'])(
    'reads %j, which the judge would not give',
    (text) => {
      const { boards, departure } = readCases(puzzle, format, text);
      expect(boards).toEqual([{ start: 'W*B', goal: 'B*W' }]);
      expect(departure).toBeDefined();
    },
  );

  it.each([
    ['W*X\nB*W\n', '1:3 expected'],
    ['W*B\nB*WW\n', '2:1 rowsDiffer'],
    ['W*B\nB**\n', '2:3 secondEmptyCup'],
    ['W*B\nBWW\n', '1:1 lacksEmptyCup'],
    ['W*B\nW*W\n', '1:1 frogsDiffer'],
    ['W*B\n', '1:4 endsEarly'],
    [`*${'W'.repeat(21)}\n`, '1:1 outOfRange'],
  ])('refuses %j with %s', (text, refusal) => {
    expect(refusalOf(puzzle, text)).toBe(refusal);
  });
});

describe('editing', () => {
  const cups = { start: 'WW*B', goal: 'BW*W' };

  it('keeps the same frogs in both rows', () => {
    expect(swapInRow(cups, 'goal', 0, 2)).toEqual({ start: 'WW*B', goal: '*WBW' });
    expect(addCup(cups, 'B')).toEqual({ start: 'WW*BB', goal: 'BW*WB' });
    expect(removeCup(cups, 'start', 1)).toEqual({ start: 'W*B', goal: 'BW*' });
    expect(recolourFrog(cups, 'start', 0)).toEqual({ start: 'BW*B', goal: 'BB*W' });
    expect(removeCup(cups, 'start', 2)).toBe(cups);
  });

  it('keeps the rows of a draft equally long', () => {
    const draft = { start: 'W*B', goal: 'B*B' };
    expect(removeCup(draft, 'start', 0)).toEqual({ start: '*B', goal: '*B' });
    expect(recolourFrog(draft, 'start', 0)).toEqual({ start: 'B*B', goal: 'B*B' });
  });
});

it('has examples that take as many jumps as their notes say', () => {
  const jumps = puzzle
    .examples()
    .map(({ name, board }) => [name.code, solveNow(parts, board).cost[0]]);
  expect(Object.fromEntries(jumps)).toMatchObject({
    changingSides: 10,
    alreadyThere: 0,
    fullHouse: 46,
  });
});
