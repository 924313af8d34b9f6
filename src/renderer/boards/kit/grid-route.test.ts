import { expect, it } from 'vitest';
import { Random } from '@core/design/random';
import { COLUMN_STEP, ROW_STEP } from '@core/grid/grid';
import { contains, inset } from '../geometry';
import { stretchesInSight } from './grid-route';

it('skips ahead along a track without missing a point in sight', () => {
  const random = new Random(1);
  const track = [{ x: 0.5, y: 0.5 }];
  while (track.length < 5000) {
    const { x, y } = track.at(-1);
    const direction = random.integer(0, 3);
    track.push({ x: x + COLUMN_STEP[direction], y: y + ROW_STEP[direction] });
  }
  for (let round = 0; round < 50; round++) {
    const { x, y } = random.pick(track);
    const visible = { x: x - random.fraction(), y: y - random.fraction(), width: 6, height: 4 };
    const found = [...stretchesInSight({ visible }, track)].flatMap(([first, last]) =>
      track.slice(first, last + 1),
    );
    expect(found).toEqual(track.filter((point) => contains(inset(visible, -1.5), point)));
  }
});
