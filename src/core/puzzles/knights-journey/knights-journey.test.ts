import { describe, expect, it } from 'vitest';
import { Random } from '../../design/random';
import { translate } from '../../locales/translate';
import { replay } from '../../replay';
import { Budget, withinBudget } from '../../search/budget';
import { answersTo, describeContract, solveNow } from '../../testing/contract';
import { readCases } from '../../text/read-cases';
import { resize } from './edits';
import { generator } from './generate';
import { puzzle } from './index';
import { schema } from './schema';
import { solver } from './solve';

const parts = { puzzle, solver, generator, schema };
const { rules } = puzzle;
const [poj] = puzzle.formats;

/** The first completion by plain backtracking, with a knight's move of its own. */
function plainSearch({ rows, columns }, journey) {
  const squares = [...Array(rows * columns).keys()];
  const isLeap = (a, b) =>
    Math.abs(((a % rows) - (b % rows)) * (Math.floor(a / rows) - Math.floor(b / rows))) === 2;
  const leaps = squares.map((a) => squares.filter((b) => isLeap(a, b)));
  const isVisited = squares.map((square) => journey.includes(square));
  const path = [...journey];
  function extend() {
    if (path.length === squares.length) return true;
    for (const next of path.length > 0 ? leaps[path.at(-1)] : squares) {
      if (isVisited[next]) continue;
      isVisited[next] = true;
      path.push(next);
      if (extend()) return true;
      isVisited[path.pop()] = false;
    }
    return false;
  }
  return extend() ? path.slice(journey.length) : undefined;
}

function movesFrom(board, journey) {
  const { moves } = solveNow(parts, board, journey);
  return moves && [...moves];
}

const isTour = (board, moves) => rules.isGoal(board, replay(rules, board, moves).state);

describeContract(parts, {
  smallBoard: (random) => ({ rows: random.integer(1, 4), columns: random.integer(1, 5) }),
  exhaustive(board, journey) {
    const moves = plainSearch(board, journey);
    return moves && [moves.length];
  },
  rounds: 60,
});

describe('the solver', () => {
  it('answers the sample', () => {
    expect(answersTo(parts, '3\n1 1\n2 3\n4 3\n')).toEqual([
      'A1',
      'impossible',
      'A1B3C1A2B4C2A3B1C3A4B2C4',
    ]);
  });

  it('gives the first tour on every board of up to 30 squares', () => {
    for (const board of generator.simplify({ rows: 31, columns: 1 })) {
      expect(movesFrom(board, []), puzzle.caption(board)).toEqual(plainSearch(board, []));
    }
  });

  it('gives the first completion after a player strays from a tour', () => {
    const random = new Random(5);
    for (let round = 0; round < 150; round++) {
      const board = { rows: random.integer(4, 9), columns: random.integer(5, 9) };
      const tour = movesFrom(board, []);
      const journey = tour.slice(0, Math.max(1, tour.length - random.integer(8, 24)));
      journey.push(random.pick(rules.moves(board, journey)));
      expect(movesFrom(board, journey)).toEqual(plainSearch(board, journey));
    }
  });

  it('finds a tour on exactly the narrow boards that are known to have one', () => {
    for (let rows = 1; rows <= 6; rows++) {
      for (let columns = Math.max(rows, 2); columns <= 26; columns++) {
        const hasTour = rows > 2 && !['3 3', '3 5', '3 6', '4 4'].includes(`${rows} ${columns}`);
        expect(isTour({ rows, columns }, movesFrom({ rows, columns }, []) ?? [])).toBe(hasTour);
      }
    }
  });

  it('offers some tour when the budget ends before the first is known', () => {
    const board = { rows: 26, columns: 25 };
    const context = { budget: new Budget({ steps: 20_000 }), wantsMoves: true, tables: [] };
    const outcome = withinBudget(() => solver.solve(board, [], context));
    expect(outcome.kind).toBe('limit');
    expect(isTour(board, outcome.fallback)).toBe(true);
  });

  it('names a square that cannot be reached', () => {
    const { reason } = solveNow(parts, { rows: 3, columns: 3 });
    expect(translate(reason, 'en')).toBe('The knight cannot get from A1 to B2.');
  });

  it('bears out the notes on the examples', () => {
    const [five, sample, turned, four, chess] = puzzle.examples().map(({ board }) => board);
    expect(movesFrom(five, [1])).toBeUndefined();
    expect(answersTo(parts, `1\n${poj.write(turned)}`)).not.toEqual(
      answersTo(parts, `1\n${poj.write(sample)}`),
    );
    expect(movesFrom(four, [])).toBeUndefined();
    expect(isTour(chess, movesFrom(chess, []))).toBe(true);
  });
});

describe('the format', () => {
  const board = { rows: 12, columns: 3 };

  it('reads back a tour with two-digit rows', () => {
    const { moves } = solveNow(parts, board);
    expect(poj.answer.read(board, poj.answer.write(board, moves))).toEqual(moves);
  });

  it('points at text that is no square', () => {
    expect(poj.answer.read(board, 'A1B3 C1')).toBe(4);
  });

  it.each([
    ['A1B13', 'leaves the board'],
    ['A1B3A1', 'returns to A1'],
    ['A1B2', 'goes from A1 to B2, which is not a knight’s move'],
  ])('explains %s', (line, explanation) => {
    const { illegal } = replay(rules, board, poj.answer.read(board, line));
    expect(translate(illegal, 'en')).toBe(explanation);
  });

  it('reads boards beyond the judge’s, and refuses those beyond the workbench’s', () => {
    expect(readCases(puzzle, poj, '1\n8 8', { judging: true }).departure.line).toBe(2);
    expect(() => readCases(puzzle, poj, '1\n3 27')).toThrow(
      expect.objectContaining({ problem: expect.objectContaining({ line: 2, column: 3 }) }),
    );
  });
});

it('resizes within the limits', () => {
  expect(resize(puzzle.starter, 0, 40)).toEqual({ rows: 1, columns: 26 });
  expect(resize(puzzle.starter, 4, 5)).toBe(puzzle.starter);
});
