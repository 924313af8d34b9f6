import { clamp } from '../../../boards/geometry';
import type { Projection } from './viewport';

const PATCH_PIXELS = 3;

/**
 * The nodes worth drawing, in order of birth: the first in each small patch of the frame. So a
 * frame costs the same for a million nodes as for a few thousand.
 */
export function sketch(projection: Projection): number[] {
  const { layout, size, rowHeight } = projection;
  const columns = Math.ceil(size.width / PATCH_PIXELS) + 2;
  const isTaken = new Uint8Array(
    columns * (Math.ceil((size.height + 2 * rowHeight) / PATCH_PIXELS) + 1),
  );
  const nodes = [];
  for (let node = layout.first; node < layout.end; node++) {
    // One row beyond the frame, and a patch beyond each side, keep the edges that run out of it.
    const y = projection.y(node) + rowHeight;
    if (y < 0 || y > size.height + 2 * rowHeight) continue;
    const column = clamp(Math.floor(projection.x(node) / PATCH_PIXELS) + 1, 0, columns - 1);
    const patch = Math.floor(y / PATCH_PIXELS) * columns + column;
    if (isTaken[patch]) continue;
    isTaken[patch] = 1;
    nodes.push(node);
  }
  return nodes;
}
