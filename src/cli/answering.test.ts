import { afterEach, describe, expect, it, vi } from 'vitest';
import { loadPuzzle } from '@core/puzzles/catalog';
import { loadSolver } from '@core/puzzles/parts';
import { readCases } from '@core/text/read-cases';
import { answerHere, EarlyAnswers } from './answering';
import { print } from './terminal';

vi.mock('./terminal', () => ({ print: vi.fn() }));
afterEach(() => vi.mocked(print).mockClear());

const printed = () => vi.mocked(print).mock.calls.flat().join('');

const puzzle = await loadPuzzle('knights-journey');
const solver = await loadSolver('knights-journey');
const [format] = puzzle.formats;
const job = { puzzle, format, milliseconds: 60_000, tableSize: 'default' };

const sizes = Array.from({ length: 3000 }, (_, index) => (index === 2500 ? '2 2' : '1 1'));
const text = `${sizes.length}\n${sizes.join('\n')}\n`;
const expected = sizes
  .map((size, index) => `Scenario #${index + 1}:\n${size === '1 1' ? 'A1' : 'impossible'}\n\n`)
  .join('');

describe('answers made while a file is read', () => {
  const slowOnTwoRows = {
    solve(board, state, context) {
      if (board.rows === 2) context.budget.reserve(Infinity);
      return solver.solve(board, state, context);
    },
  };

  it('are held back, and leave every case from the first unsettled one for later', () => {
    const early = new EarlyAnswers();
    const { boards } = readCases(puzzle, format, text, { take: early.taker(job, slowOnTwoRows) });
    expect(printed()).toBe('');
    expect(early.count).toBeGreaterThan(0);
    expect(early.count).toBeLessThanOrEqual(2500);

    early.print();
    answerHere({ ...job, boards, casesBefore: early.count }, solver, false);
    expect(printed()).toBe(expected);
  });

  it('still count towards the number of cases that the file announces', () => {
    const take = new EarlyAnswers().taker(job, solver);
    expect(() => readCases(puzzle, format, `${text}1 1\n`, { take })).toThrow();
    expect(printed()).toBe('');
  });
});
