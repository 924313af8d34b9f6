import { expect, it } from 'vitest';
import { puzzle } from '../puzzles/pushing-boxes/index';
import { solver } from '../puzzles/pushing-boxes/solve';
import { Budget, withinBudget } from '../search/budget';
import { whatIf } from './what-if';

const parts = { puzzle, solver };

it('gives the answer after each flip', () => {
  expect([...whatIf(parts, { rows: ['SB.T', '#...'] }, new Budget())]).toEqual([
    { cell: 2, cost: undefined },
    ...[4, 5, 6, 7].map((cell) => ({ cell, cost: [2, 2] })),
  ]);
});

it('finds the flip that opens an impossible maze', () => {
  expect([...whatIf(parts, { rows: ['SB#T'] }, new Budget())]).toEqual([{ cell: 2, cost: [2, 2] }]);
});

it('needs the memory of one search only', () => {
  expect([...whatIf(parts, puzzle.starter, new Budget({ bytes: 10_000 }))]).toHaveLength(45);
});

it('never reports the end of the budget as no solution', () => {
  const results = whatIf(parts, puzzle.starter, new Budget({ steps: 10 }));
  expect(withinBudget(() => results.next())).toMatchObject({ kind: 'limit', limit: 'steps' });
});
