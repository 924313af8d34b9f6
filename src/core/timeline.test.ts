import { expect, it } from 'vitest';
import { Random } from './design/random';
import { Timeline } from './timeline';

it('reaches any state of a long run in any order, with few moves applied', () => {
  let applied = 0;
  const rules = {
    start: () => 0,
    apply: (_board, sum, move) => (applied++, { state: sum + move }),
  };
  const timeline = new Timeline(
    rules,
    undefined,
    Array.from({ length: 10_000 }, (_, index) => index),
  );
  expect(timeline.stateAt(10_000)).toBe(49_995_000);
  const random = new Random(1);
  for (let round = 0; round < 300; round++) {
    const index = random.integer(1, 10_000);
    applied = 0;
    expect(timeline.stateAt(index)).toBe((index * (index - 1)) / 2);
    expect(applied).toBeLessThan(128);
  }
});
