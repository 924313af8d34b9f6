import { describe, expect, it } from 'vitest';
import { translate } from '../locales/translate';
import { formatOf, loadPuzzle } from '../puzzles/catalog';
import { loadSolver } from '../puzzles/parts';
import { solveNow } from '../testing/contract';
import { readCases } from '../text/read-cases';
import { checkOutput } from './check-output';
import { tracePrinted } from './evidence';
import { VERDICT_CODES } from './verdict';

const lines = (text) => text.replaceAll('/', '\n');

async function prepare(name, input) {
  const [id, formatName] = name.split(' ');
  const parts = { puzzle: await loadPuzzle(id), solver: await loadSolver(id) };
  const format = formatOf(parts.puzzle, formatName);
  const { boards } = readCases(parts.puzzle, format, lines(input));
  const cases = boards.map((board) => ({ board, answer: solveNow(parts, board) }));
  return { ...parts, format, cases };
}

async function verdictsOn(name, input, output) {
  const { puzzle, format, cases } = await prepare(name, input);
  return checkOutput(puzzle, format, cases, lines(output)).map(({ kind, explanation }) => {
    if (!explanation) return VERDICT_CODES[kind];
    expect(translate(explanation, 'zh-CN')).toMatch(/\p{Script=Han}/u);
    return `${VERDICT_CODES[kind]} ${translate(explanation, 'en')}`;
  });
}

const ROOM = '4 5/S..../.B.T./...../...../0 0';
const FORK = '3 4/S.../..BT/..../0 0';
const TWO_MAZES = '1 3/SBT/1 4/SB#T/0 0';
const SOLVED = '1 2 3 4 5 6 7 8 x';
const ONE_AWAY = '1 2 3 4 5 6 7 x 8';

describe('one answer', () => {
  it.each([
    ['catch-that-cow', '5 17', '4', 'AC'],
    ['catch-that-cow', '5 17', '6', 'WA 6 moves where 4 suffice'],
    ['catch-that-cow', '5 17', '3', 'WA says 3, but it takes at least 4 moves'],
    ['catch-that-cow', '5 17', '04', 'WA `04` should be `4`'],
    ['catch-that-cow', '5 17', 'four', 'WA `four` should be `4`'],
    ['catch-that-cow', '5 17', '-1', 'WA says -1, but there is a solution in 4 moves'],
    ['catch-that-cow', '5 17', '', 'WA prints no answer for this case'],
    ['catch-that-cow', '5 17', '4/4', 'WA prints `4` after the last answer'],
    ['plane-landing', '1/1/0 0 1', 'Yes', 'WA `Yes` should be `YES`'],
    ['plane-landing', '1/1/0 0 1', 'NO', 'WA says NO, but there is a solution'],
    ['plane-landing', '1/2/0 0 1/0 0 1', 'YES', 'WA says YES, but there is no solution'],
    ['nine-grid', '12345678./21345678.', '9', 'WA says 9, but there is no solution. '],
    ['pushing-boxes', ROOM, 'Maze #1/sEE', 'AC'],
    ['pushing-boxes', FORK, 'Maze #1/esE', 'AC'],
    ['pushing-boxes', ROOM, 'Maze #1/eSwsEEseN', 'WA 4 pushes where 2 suffice'],
    ['pushing-boxes', ROOM, 'Maze #1/snsEE', 'WA the right pushes, but 2 moves too many'],
    ['pushing-boxes', ROOM, 'Maze #1/sE', 'WA the path ends after 2 moves without solving'],
    ['pushing-boxes', ROOM, 'Maze #1/sEx', 'WA `x` at column 3 is not a move'],
    [
      'pushing-boxes',
      ROOM,
      'Maze #1/Impossible.',
      'WA says Impossible., but here is a solution: sEE',
    ],
    ['pushing-boxes', ROOM, 'Maze 1/sEE', 'WA `Maze 1` should be `Maze #1`'],
    ['pushing-boxes', '1 4/SB#T', 'Maze #1/E', 'WA move 1 pushes the box into rock'],
    ['pushing-boxes', '1 4/SB#T', 'Maze #1/Impossible', 'WA `Impossible` should be `Impossible.`'],
    ['pushing-boxes acwing-174', FORK, 'Maze #1/esE', 'WA an optimal path, but not the one'],
    ['pushing-boxes hdu-1254', '1/2 3/4 2 3/0 0 0', '3', 'WA 3 pushes where 1 suffices'],
    [
      'knights-journey',
      '1/4 3',
      'Scenario #1:/C4B2A4C3B1A3C2B4A2C1B3A1',
      'WA a valid tour, but not the first',
    ],
    ['eight', ONE_AWAY, 'lrr', 'AC a valid path, 2 moves longer than the shortest'],
    ['eight', SOLVED, '', 'AC'],
  ])('%s, %j: %j', async (name, input, output, expected) => {
    const [verdict] = await verdictsOn(name, input, output);
    expect(expected === 'AC' ? verdict : verdict.slice(0, expected.length)).toBe(expected);
  });
});

describe('the layout', () => {
  it.each([
    ['Maze #1 \r/E\t\r/\r/Maze #2\r/Impossible.', 'AC', 'AC'],
    ['Maze #1/E//Maze #2/Impossible.////', 'AC', 'AC'],
    ['Maze #1/E/Maze #2/Impossible.', 'PE an empty line must follow this answer', 'AC'],
    ['Maze #1/E///Maze #2/Impossible.', 'AC', 'PE there is an empty line too many'],
    ['Maze #1/ E//Maze #2/Impossible.', 'PE a line starts with a space', 'AC'],
    ['Maze #1/E/Maze #2/E', 'AC', 'WA move 1 pushes the box into rock'],
    ['Maze #1/Maze #2/Impossible.', 'WA prints no answer for this case', 'AC'],
    ['Maze #1/E', 'AC', 'WA prints no answer for this case'],
  ])('of two mazes: %j', async (output, ...expected) => {
    expect(await verdictsOn('pushing-boxes', TWO_MAZES, output)).toEqual(expected);
  });

  it.each([
    ['/r', 'AC', 'AC'],
    ['r', 'PE a board that starts solved is answered by an empty line', 'AC'],
    ['//r', 'AC', 'PE there is an empty line too many'],
  ])('where an answer is an empty line: %j', async (output, ...expected) => {
    expect(await verdictsOn('eight hdu-1043', `${SOLVED}/${ONE_AWAY}`, output)).toEqual(expected);
  });
});

describe('the move that goes wrong', () => {
  it.each([
    ['an illegal move', 'pushing-boxes', ROOM, 'sEEEEE', 4, 5],
    ['a wasted move', 'pushing-boxes', ROOM, 'sEweE', 5, 3],
    ['another order', 'pushing-boxes acwing-174', FORK, 'esE', 3, 1],
    ['nothing', 'pushing-boxes', FORK, 'esE', 3, undefined],
  ])('is found for %s', async (_, name, input, printed, length, wrongMove) => {
    const { format, cases, ...parts } = await prepare(name, input);
    const solveFrom = async (from) => solveNow(parts, cases[0].board, from);
    const path = await tracePrinted(parts.puzzle, format, cases[0], printed, solveFrom);
    expect(path).toMatchObject({ moves: { length }, wrongMove });
  });
});
