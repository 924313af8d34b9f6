import { describe, expect, it } from 'vitest';
import { Random } from '../../design/random';
import { addBorder, mirror, rotate } from '../../grid/edits';
import { makeGrid } from '../../grid/grid';
import { translate } from '../../locales/translate';
import { replay } from '../../replay';
import { Budget } from '../../search/budget';
import { answersTo, describeContract, solveNow } from '../../testing/contract';
import { readCases } from '../../text/read-cases';
import { generator } from './generate';
import { puzzle } from './index';
import { pairMove } from './rules';
import { schema } from './schema';
import { solver } from './solve';

const parts = { puzzle, solver, generator, schema };
const { rules } = puzzle;
const [poj] = puzzle.formats;
const grid = (text) => ({ rows: text.split(' ') });

/** Every legal pair, by sending rays from each card and turning them up to twice. */
function plainPairs(cells, width) {
  const pairs = new Map();
  function sendRays(card, from, segments) {
    for (const step of [-width, width, -1, 1]) {
      for (let cell = from + step; cell >= 0 && cell < cells.length; cell += step) {
        if (Math.abs((cell % width) - ((cell - step) % width)) > 1) break;
        if (cells[cell] === cells[card] && cell > card)
          pairs.set(pairMove(card, cell), [card, cell]);
        if (cells[cell] !== '*') break;
        if (segments > 1) sendRays(card, cell, segments - 1);
      }
    }
  }
  cells.forEach((symbol, card) => symbol !== '*' && sendRays(card, card, 3));
  return pairs;
}

function exhaustive(_board, { rows }) {
  const failed = new Set();
  function clears(cells) {
    if (cells.every((symbol) => symbol === '*')) return true;
    if (failed.has(cells.join(''))) return false;
    failed.add(cells.join(''));
    const pairs = [...plainPairs(cells, rows[0].length).values()];
    return pairs.some(([a, b]) => clears(cells.with(a, '*').with(b, '*')));
  }
  const cells = [...rows.join('')];
  return clears(cells) ? [cells.filter((symbol) => symbol !== '*').length / 2] : undefined;
}

/** Crowded with pairs, so that the answer seldom follows from a count. */
function smallBoard(random) {
  const [height, width] = [random.integer(1, 5), random.integer(3, 5)];
  const pairCount = Math.min(9, Math.floor((height * width) / 2) - random.integer(0, 1));
  const pairs = Array.from({ length: pairCount }, () => random.pick('ABCDE')).join('');
  const cells = random.shuffled((pairs + pairs).padEnd(height * width, '*'));
  return makeGrid(height, width, (row, column) => cells[row * width + column]);
}

describeContract(parts, { exhaustive, smallBoard, rounds: 400 });

describe('the rules', () => {
  it('list exactly the pairs that rays join', () => {
    const random = new Random(6);
    for (let round = 0; round < 200; round++) {
      const width = random.integer(3, 20);
      const board = makeGrid(random.integer(1, 8), width, () => random.pick('AB**'));
      const expected = [...plainPairs([...board.rows.join('')], width).keys()];
      expect(rules.moves(board, board)).toEqual(expected.sort((a, b) => a - b));
    }
  });

  it.each([
    ['A*A', 0, 2, [0, 2]],
    ['AB *A', 0, 3, [0, 2, 3]],
    ['*** *** ABA', 6, 8, [6, 3, 5, 8]],
  ])('draw the shortest link in %s', (text, a, b, corners) => {
    expect(rules.apply(grid(text), grid(text), pairMove(a, b)).effect).toEqual({
      letter: 'A',
      corners,
    });
  });

  it.each([
    [0, 4, 'picks an empty cell'],
    [0, 1, 'pairs A with B'],
    [0, 2, 'needs a link with more than two turns, or has no way through'],
  ])('explain why cells %i and %i are no pair', (a, b, explanation) => {
    const board = grid('ABAB*');
    expect(translate(rules.apply(board, board, pairMove(a, b)).illegal, 'en')).toBe(explanation);
  });
});

describe('the solver', () => {
  it('keeps links inside the board', () => {
    expect(answersTo(parts, '1 4\nABAB\n3 4\n****\nABAB\n****\n0 0')).toEqual(['no', 'yes']);
  });

  it('says why a board cannot be cleared', () => {
    const reasonFor = (text) => translate(solveNow(parts, grid(text)).reason, 'en');
    expect(reasonFor('AAB BBA')).toBe('There is an odd number of A cards: 3.');
    expect(reasonFor('ABCC BACC')).toBe(
      'Cards of A and B block each other in every order of play.',
    );
  });

  it('settles full-size traps in few steps, however they are turned', () => {
    const random = new Random(7);
    for (let round = 0; round < 40; round++) {
      const board = generator.generate('hard', { random, scale: 1, format: poj });
      const kinds = [board, rotate(board), mirror(board)].map((turned) => {
        const budget = new Budget({ steps: 200_000 });
        const { kind, moves } = solver.solve(turned, turned, {
          budget,
          wantsMoves: true,
          tables: [],
        });
        if (moves) expect(rules.isGoal(turned, replay(rules, turned, moves).state)).toBe(true);
        return kind;
      });
      expect(new Set(kinds).size).toBe(1);
    }
  });

  it('bears out the notes on the examples', () => {
    const boards = puzzle.examples().map(({ board }) => board);
    const isClearable = (board) => solveNow(parts, board).kind === 'solved';
    expect(boards.map(isClearable)).toEqual([true, false, true, false, false]);
    expect(isClearable(rules.apply(boards[2], boards[2], pairMove(0, 2)).state)).toBe(false);
    expect(isClearable(addBorder(boards[3], '*', 20))).toBe(true);
  });
});

describe('the format', () => {
  it('reads small letters and late letters, but not as the judge’s', () => {
    for (const text of ['1 2\naa\n0 0', '1 2\nZZ\n0 0']) {
      const { boards, departure } = readCases(puzzle, poj, text, { judging: true });
      expect(boards).toEqual([grid(text.slice(4, 6).toUpperCase())]);
      expect(departure).toBeDefined();
    }
  });

  it.each(['.', '×'])('points at %s, which is no card', (symbol) => {
    expect(() => readCases(puzzle, poj, `1 2\nA${symbol}\n0 0`)).toThrow(
      expect.objectContaining({ problem: expect.objectContaining({ line: 2, column: 2 }) }),
    );
  });
});
