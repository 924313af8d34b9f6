import { expect, it } from 'vitest';
import { loadAllPuzzles } from '../puzzles/catalog';
import { detect } from './detect';
import { splitAnswers } from './split-answers';

const puzzles = await loadAllPuzzles();
const found = (text, preferred) => {
  const { matches, isTied } = detect(puzzles, [text], preferred);
  return isTied
    ? matches.map(({ puzzle }) => puzzle.id)
    : `${matches[0].puzzle.id} ${matches[0].format.name}`;
};

it.each([
  ['5 17\n', 'catch-that-cow poj'],
  ['1\n1033 8179\n', ['catch-that-cow', 'prime-path']],
  ['1\n4 3\n', ['knights-journey', 'catch-that-cow']],
  ['1 3\nSBT\n0 0\n', 'pushing-boxes poj'],
  ['2 2\nAB\nBA\n0 0\n', 'dearboys-puzzle poj'],
  ['2 3 4 1 5 x 7 6 8\n', 'eight poj'],
  ['2 3 4 1 5 x 7 6 8\n2 3 4 1 5 x 7 6 8\n', 'eight hdu-1043'],
  ['283104765\n', 'nine-grid luogu-p1379'],
  ['12345678.\n123.46758\n', 'nine-grid lanqiao'],
  ['* A\n**B\n', 'card-swap lanqiao'],
  ['*WWBB\nWWBB*\n', 'frog-cups lanqiao'],
  ['1\n1\n0 5 5\n', 'plane-landing lanqiao'],
])('finds the puzzle of %j, strict readings first', (text, expected) => {
  expect(found(text)).toEqual(expected);
});

it('prefers the open puzzle and its format', () => {
  expect(found('1\n4 3\n', { puzzle: 'knights-journey' })).toBe('knights-journey poj');
  expect(found('283104765\n', { puzzle: 'eight', format: 'acwing-845' })).toBe('eight acwing-845');
  expect(found('5 17\n', { puzzle: 'eight' })).toBe('catch-that-cow poj');
});

it('blames the reader that understood the most', () => {
  const { miss } = detect(puzzles, ['2 4\nSB.T\n..?.\n0 0\n']);
  expect([miss.puzzle.id, miss.error.problem.line, miss.error.problem.column]).toEqual([
    'pushing-boxes',
    3,
    3,
  ]);
});

it('splits an output into its answers, empty ones too', () => {
  const format = (id, index = 0) => puzzles.find((puzzle) => puzzle.id === id).formats[index];
  expect(
    splitAnswers(format('pushing-boxes'), 'Maze #1\r\nEE\r\n\r\nMaze #2\r\nImpossible.', 2),
  ).toEqual(['EE', 'Impossible.']);
  expect(splitAnswers(format('eight'), 'r\n\nrr\n', 3)).toEqual(['r', '', 'rr']);
  expect(splitAnswers(format('eight'), '\n', 1)).toEqual(['']);
});
