import { describe, expect, it } from 'vitest';
import { Random } from '../../design/random';
import { makeGrid } from '../../grid/grid';
import { refusalOf } from '../../grid/testing/refusal';
import { replay } from '../../replay';
import { Budget, withinBudget } from '../../search/budget';
import { answersTo, describeContract, solveNow } from '../../testing/contract';
import { readCases } from '../../text/read-cases';
import { answerLine } from '../../text/write-cases';
import { flipGround, movePiece } from './edits';
import { generator } from './generate';
import { puzzle } from './index';
import { MOVE_LETTERS, rules } from './rules';
import { schema } from './schema';
import { solver } from './solve';
import { bestRoute } from './testing/exhaustive';

const parts = { puzzle, solver, generator, schema };
const [format] = puzzle.formats;
const maze = (...rows) => ({ rows });
const pathOf = (board) => answerLine(format, board, solveNow(parts, board));

function smallBoard(random) {
  const profile = random.pick(['random', 'edge', 'hard', 'hard']);
  return generator.generate(profile, { random, scale: random.fraction() * 0.25, format });
}

describeContract(parts, {
  smallBoard,
  rounds: 80,
  exhaustive(board, from) {
    const route = bestRoute(board, from);
    return route && [route.pushes.length, route.steps.length];
  },
});

describe('solving', () => {
  it('answers the samples', () => {
    const text = '1 7\nSB....T\n1 7\nSB..#.T\n2 6\nT.SB..\n###...\n0 0\n';
    expect(answersTo(parts, text)).toEqual(['EEEEE', 'Impossible.', 'EseenWWWW']);
    const digits = '1\n5 5\n0 3 0 0 0\n1 0 1 4 0\n0 0 1 0 0\n1 0 2 0 0\n0 0 0 0 0\n';
    expect(answersTo(parts, digits, 'hdu-1254')).toEqual(['4']);
  });

  it('breaks ties by the pushes, then by the walks', () => {
    const random = new Random(5);
    for (let round = 0; round < 150; round++) {
      const board = smallBoard(random);
      expect(pathOf(board), board.rows.join('/')).toBe(bestRoute(board)?.letters ?? 'Impossible.');
    }
  });

  it.each([
    ['boxIsCornered', maze('B.S', '..T')],
    ['boxOutOfReach', maze('S#.B.T')],
    ['targetWalledOff', maze('SB.#T')],
  ])('gives the reason %s', (code, board) => {
    expect(solveNow(parts, board).reason.code).toBe(code);
  });

  it('solves the largest maze, also after a search that was cut short', () => {
    const pieces = { '0 0': 'S', '1 1': 'B', '199 199': 'T' };
    const board = makeGrid(200, 200, (row, column) => pieces[`${row} ${column}`] ?? '.');
    const context = { budget: new Budget({ steps: 10_000 }), wantsMoves: true, tables: [] };
    expect(withinBudget(() => solver.solve(board, rules.start(board), context)).kind).toBe('limit');
    const { cost, moves } = solveNow(parts, board);
    expect(cost).toEqual([396, 399]);
    expect(rules.isGoal(board, replay(rules, board, moves).state)).toBe(true);
  });
});

describe('reading', () => {
  it('takes small letters, spaces and a missing terminator, which the judge would not give', () => {
    const { boards, departure } = readCases(puzzle, format, '1 4\r\ns b . t \r\n');
    expect(boards).toEqual([maze('SB.T')]);
    expect(departure).toMatchObject({ line: 2, column: 1 });
  });

  it.each([
    ['1 4\nSB?T\n', '2:3 expected'],
    ['1 4\nSBT\n', '2:1 rowLength'],
    ['2 3\nSBT\n.b.\n', '3:2 secondSymbol'],
    ['1 3\nSB.\n', '1:1 lacksTarget'],
    ['1 201\n', '1:3 outOfRange'],
  ])('refuses %j with %s', (text, refusal) => {
    expect(refusalOf(puzzle, text)).toBe(refusal);
  });
});

describe('editing', () => {
  it('never covers a piece', () => {
    const board = maze('SB#T');
    expect(flipGround(board, 1)).toBe(board);
    expect(movePiece(board, 3, 'B')).toBe(board);
    expect(movePiece(board, 2, 'B')).toEqual(maze('S.BT'));
    expect([...puzzle.flips(board)]).toEqual([{ cell: 2, board: maze('SB.T') }]);
  });
});

describe('the examples', () => {
  const example = (code) => puzzle.examples().find(({ name }) => name.code === code).board;

  it('Warehouse walks more than it pushes', () => {
    const [pushes, moves] = solveNow(parts, example('warehouse')).cost;
    expect(moves - pushes).toBeGreaterThan(2 * pushes);
  });

  it('There and back pushes the box both ways', () => {
    expect(pathOf(example('thereAndBack'))).toMatch(/E[a-z]+W/);
  });

  it('The long way round passes up a way with fewer moves', () => {
    const board = example('longWayRound');
    const quick = Uint8Array.from('wwnwNwnneesWnwSSS', (letter) => MOVE_LETTERS.indexOf(letter));
    expect(solveNow(parts, board).cost).toEqual([3, 27]);
    expect(rules.cost(quick)).toEqual([5, 17]);
    expect(rules.isGoal(board, replay(rules, board, quick).state)).toBe(true);
  });

  it('Cornered is lost from the start', () => {
    expect(solveNow(parts, example('cornered')).reason.code).toBe('boxIsCornered');
  });
});
