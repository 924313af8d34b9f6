import { describe, expect, it } from 'vitest';
import { replay } from '../../replay';
import { answersTo, describeContract, solveNow } from '../../testing/contract';
import { readCases } from '../../text/read-cases';
import { place } from './edits';
import { generator } from './generate';
import { puzzle } from './index';
import { BACK, DOUBLE, LINE_END, rules } from './rules';
import { schema } from './schema';
import { solver } from './solve';

const parts = { puzzle, solver, generator, schema };
const [poj, luogu] = puzzle.formats;

function distancesFrom(start, end) {
  const distances = new Int32Array(end + 1).fill(-1);
  distances[start] = 0;
  const queue = [start];
  for (const position of queue) {
    for (const next of [position - 1, position + 1, 2 * position]) {
      if (distances[next] !== -1) continue;
      distances[next] = distances[position] + 1;
      queue.push(next);
    }
  }
  return distances;
}

describeContract(parts, {
  exhaustive: ({ cow }, from) => [distancesFrom(from, from + 2 * cow + 2)[cow]],
  smallBoard: (random) => ({ farmer: random.integer(0, 40), cow: random.integer(0, 300) }),
});

describe('catch that cow', () => {
  it('answers the sample, a case of zeros and several cases in a row', () => {
    expect(answersTo(parts, '5 17\n0 0\n0 1\n')).toEqual(['4', '0', '1']);
    expect(answersTo(parts, '2\n5 17\n9 2\n', 'luogu-p1588')).toEqual(['4', '7']);
  });

  it.each([0, 1, 77, 31_415])('agrees with breadth-first search far from %i', (farmer) => {
    const distances = distancesFrom(farmer, 1_100_000);
    const wrong = [];
    for (let cow = 0; cow <= 1_000_000; cow += cow < 500 ? 1 : 97) {
      const { cost } = solveNow(parts, { farmer, cow }, farmer, false);
      if (cost[0] !== distances[cow]) wrong.push(cow);
    }
    expect(wrong).toEqual([]);
  });

  it('replays the longest way', () => {
    const chase = { farmer: 1_000_000, cow: 0 };
    const played = replay(rules, chase, solveNow(parts, chase).moves);
    expect(played).toEqual({ state: 0, legalMoves: 1_000_000 });
  });

  it('keeps the farmer on the line', () => {
    expect(rules.apply(puzzle.starter, 0, BACK).illegal.code).toBe('belowZero');
    expect(rules.apply(puzzle.starter, LINE_END, DOUBLE).illegal.code).toBe('pastLineEnd');
    expect(place(puzzle.starter, 'cow', -3.2).cow).toBe(0);
    expect(place(puzzle.starter, 'farmer', 5e6).farmer).toBe(1_000_000);
  });

  it.each(['5\n17 3\n', '5 17 3\n', '5 -1\n', '5 1000001\n', '5 1.5\n'])('refuses %j', (text) => {
    expect(() => readCases(puzzle, poj, text)).toThrow();
  });

  it('knows each judge’s limits', () => {
    const departure = (format, text) =>
      readCases(puzzle, format, text, { judging: true }).departure;
    expect(departure(poj, '0 100000\n')).toBeUndefined();
    expect(departure(poj, '0 100001\n')).toBeDefined();
    expect(departure(luogu, '1\n0 5\n')).toBeDefined();
  });

  it('has examples whose notes are true', () => {
    const [overshoot, , backFirst, far, long] = puzzle
      .examples()
      .map(({ board }) => [...solveNow(parts, board).moves]);
    expect(overshoot.slice(-2)).toEqual([DOUBLE, BACK]);
    expect(backFirst).toEqual([BACK, BACK, DOUBLE, DOUBLE, DOUBLE]);
    expect([far.length, long.length]).toEqual([22, 100_000]);
  });
});
