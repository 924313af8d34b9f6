import { expect, test } from 'vitest';
import { MOST_FRAMES, planShots } from './shots';

const positionsOf = (steps, isSmooth) => planShots(steps, isSmooth).map(({ position }) => position);

test.each([1, 30, 59, 60, 299, 300, 301, 1_000_000])('%i steps run from end to end', (steps) => {
  for (const isSmooth of [true, false]) {
    const positions = positionsOf(steps, isSmooth);
    expect(positions.length).toBeLessThanOrEqual(MOST_FRAMES);
    expect([positions[0], positions.at(-1)]).toEqual([0, steps]);
    expect(positions.slice(1).every((position, index) => position > positions[index])).toBe(true);
    expect(positions.filter(Number.isInteger)).toHaveLength(Math.min(steps + 1, MOST_FRAMES));
  }
});

test('only a smooth film has frames between its steps', () => {
  expect(positionsOf(2, false)).toEqual([0, 1, 2]);
  expect(positionsOf(1, true)).toEqual([0, 0.2, 0.4, 0.6, 0.8, 1]);
});
