import { describe, expect, it } from 'vitest';
import { Random } from '../../design/random';
import { paint } from '../../grid/edits';
import { fewestMoves } from '../../grid/testing/fewest-moves';
import { refusalOf } from '../../grid/testing/refusal';
import { answersTo, describeContract, solveNow } from '../../testing/contract';
import { readCases } from '../../text/read-cases';
import { addRingRoad, clearField, flipSign, moveEnd, resizeField } from './edits';
import { generator } from './generate';
import { puzzle } from './index';
import { rules } from './rules';
import { schema } from './schema';
import { solver } from './solve';
import { windingField } from './winding';

const parts = { puzzle, solver, generator, schema };
const [format] = puzzle.formats;
const field = (...rows) => ({ rows });

describeContract(parts, {
  exhaustive: (board, from) => fewestMoves(rules, board, from),
  smallBoard(random) {
    const profile = random.pick(generator.profiles(format));
    return generator.generate(profile, { random, scale: random.fraction() * 0.08, format });
  },
});

describe('solving', () => {
  it('answers the sample and a field with no way', () => {
    const sample = '5\nA + - + -\n- + - - +\n- + + + -\n+ - + - +\nB + - + -\n';
    expect(answersTo(parts, `${sample}3\nA + +\n+ + +\n+ + B\n`)).toEqual(['10', '-1']);
  });

  it('drives back through A, which has no sign', () => {
    expect(solveNow(parts, field('+A+', '+++', '++B'), 0).kind).toBe('unsolvable');
    expect(solveNow(parts, field('+A+', '++B', '+++'), 0).cost).toEqual([3]);
  });

  it('solves fields beyond the judge’s limits', () => {
    const open = moveEnd(resizeField(puzzle.starter, 1000), 999_999, 'B');
    expect(solveNow(parts, open).cost).toEqual([1998]);
    const winding = windingField(121, new Random(1));
    const { cost } = solveNow(parts, winding);
    expect(cost).toEqual(fewestMoves(rules, winding, rules.start(winding)));
    expect(cost[0]).toBeGreaterThan(2000);
  });
});

describe('reading', () => {
  it.each(['2\nA+\n-B', '2\na +\n- b\n', '2\nＡ ＋\n− B\n', '2\nA +\n\n- B\n'])(
    'reads %j, which the judge would not give',
    (text) => {
      const { boards, departure } = readCases(puzzle, format, text);
      expect(boards).toEqual([field('A+', '-B')]);
      expect(departure).toBeDefined();
    },
  );

  it('allows extra spaces between cells', () => {
    expect(readCases(puzzle, format, '2\nA  + \n -\tB\n').departure).toBeUndefined();
  });

  it.each([
    ['2\nA +\n- x\n', '3:3 expected'],
    ['2\nA + -\n- B\n', '2:1 rowLength'],
    ['2\nA B\n- B\n', '3:3 secondSymbol'],
    ['2\nA +\n- +\n', '1:1 lacksEnd'],
    ['2\nA +\n', '2:4 endsEarly'],
    ['1001\n', '1:1 outOfRange'],
  ])('refuses %j with %s', (text, refusal) => {
    expect(refusalOf(puzzle, text)).toBe(refusal);
  });
});

describe('editing', () => {
  const board = field('A++', '++-', '--B');

  it('never covers A or B', () => {
    expect(flipSign(board, 0)).toBe(board);
    expect(moveEnd(board, 8, 'A')).toBe(board);
    expect([...puzzle.flips(board)].map(({ cell }) => cell)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  it('leaves open ground behind', () => {
    expect(moveEnd(board, 4, 'A')).toEqual(field('-++', '+A-', '--B'));
    expect(clearField(board)).toEqual(field('A-+', '-+-', '+-B'));
    expect(resizeField(board, 4)).toEqual(field('A++-', '++-+', '--B-', '-+-+'));
    expect(addRingRoad(field('A+', '+B'))).toEqual(field('+-+-', '-A++', '++B-', '-+-+'));
  });
});

describe('the examples', () => {
  const example = (code) => puzzle.examples().find(({ name }) => name.code === code).board;

  it('Winding road is far longer than the straight way', () => {
    expect(solveNow(parts, example('winding')).cost[0]).toBeGreaterThan(30);
  });

  it('Either sign first needs the minus', () => {
    const board = example('eitherSign');
    expect(solveNow(parts, board).kind).toBe('solved');
    expect(solveNow(parts, paint(board, 0, '+'), 1).kind).toBe('unsolvable');
  });

  it('Chequerboard allows every step, and Fault line has no way', () => {
    expect(clearField(example('chequerboard'))).toEqual(example('chequerboard'));
    expect(solveNow(parts, example('fault')).kind).toBe('unsolvable');
  });
});
