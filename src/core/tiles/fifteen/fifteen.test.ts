import { describe, expect, it } from 'vitest';
import { Random } from '../../design/random';
import { rules } from '../../puzzles/eight/rules';
import { replay } from '../../replay';
import { Budget, withinBudget } from '../../search/budget';
import { withOtherParity } from '../edits';
import { scrambled, solvableShuffle } from '../generate';
import { ORDERED_4X4 } from '../layout';
import { manhattanSearch } from '../manhattan-search';
import { distancesFrom } from '../testing/exhaustive';
import { buildMoveFilter, FORBIDDEN } from './move-filter';
import { partition, PARTITIONS } from './partitions';
import { patternSearch } from './search';
import { solve4x4, tablesFor4x4 } from './solve-4x4';

function build({ tables }) {
  return tables.map((spec) => {
    const table = new Uint8Array(spec.bytes);
    spec.build(table, new Budget());
    return table;
  });
}

const tables = build(PARTITIONS.small);
const solve = (layout, budget = new Budget()) =>
  solve4x4(layout, { tables, budget, wantsMoves: true });

function expectRoute(layout, moves, length) {
  expect(moves.length, layout).toBe(length);
  expect(replay(rules, { tiles: layout }, moves)).toEqual({
    state: ORDERED_4X4,
    legalMoves: length,
  });
}

describe('the fifteen puzzle', () => {
  it('agrees with breadth-first search near the goal', () => {
    const random = new Random(1);
    for (const [layout, distance] of distancesFrom(ORDERED_4X4, 13)) {
      if (distance < 4 || random.chance(0.01)) expectRoute(layout, solve(layout).moves, distance);
    }
  });

  it('agrees with plain IDA* farther out, whichever partition came before', () => {
    const random = new Random(2);
    const other = partition('aabb aabb aabc ccc', false);
    const otherTables = build(other);
    for (let round = 0; round < 40; round++) {
      const layout = scrambled(ORDERED_4X4, random.integer(20, 42), random);
      const { length } = manhattanSearch(layout, ORDERED_4X4, new Budget());
      expectRoute(layout, solve(layout).moves, length);
      expectRoute(layout, patternSearch(layout, other, otherTables, new Budget()), length);
    }
  });

  it('reports the bound proved when the budget ends, and is right afterwards', () => {
    const reversed = '.FEDCBA987654321';
    const stopped = withinBudget(() => solve(reversed, new Budget({ steps: 20_000 })));
    expect(stopped).toMatchObject({ kind: 'limit', limit: 'steps' });
    expect(stopped.bound).toBeGreaterThan(58);
    expect(solve('123456789ABCDE.F').cost).toEqual([1]);
  });

  it('asks only for the tables that a board needs', () => {
    const shuffledBoard = solvableShuffle(ORDERED_4X4, new Random(3));
    expect(tablesFor4x4(shuffledBoard, 'default')).toBe(PARTITIONS.default.tables);
    expect(tablesFor4x4(shuffledBoard, 'large')).toBe(PARTITIONS.large.tables);
    expect(tablesFor4x4(withOtherParity(shuffledBoard), 'large')).toEqual([]);
    expect(tablesFor4x4('123456789ABCDE.F', 'large')).toBe(PARTITIONS.small.tables);
  });

  it('puts every tile in exactly one pattern', () => {
    for (const { patterns } of Object.values(PARTITIONS)) {
      expect(patterns.flat().sort((a, b) => a - b)).toEqual([...Array(15).keys()]);
    }
  });

  it('filters moves so that each nearby position is reached exactly once', () => {
    const filter = buildMoveFilter(8);
    let runs = [{ layout: '12345.789ABCDEF6', state: 5 }];
    const reached = [runs[0].layout];
    for (let length = 1; length <= 8; length++) {
      runs = runs.flatMap(({ layout, state }) =>
        [0, 1, 2, 3]
          .filter((move) => filter[4 * state + move] !== FORBIDDEN)
          .map((move) => ({
            layout: rules.apply({}, layout, move).state,
            state: filter[4 * state + move],
          })),
      );
      reached.push(...runs.map(({ layout }) => layout));
    }
    expect(reached.toSorted()).toEqual([...distancesFrom(reached[0], 8).keys()].sort());
  });
});
