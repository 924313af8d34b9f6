import type { Random } from '../design/random';
import { COLUMN_STEP, ROW_STEP, type Grid } from './grid';

/** The cells, in row order, whose symbol is one of `symbols`. */
export function cellsHolding({ rows }: Grid, symbols: string): number[] {
  const cells: number[] = [];
  const text = rows.join('');
  for (let cell = 0; cell < text.length; cell++) if (symbols.includes(text[cell])) cells.push(cell);
  return cells;
}

/**
 * A labyrinth with one way between any two places, dug depth first so that its corridors wind.
 * Tells whether a cell is dug out; those with an even row and an even column all are.
 */
export function digLabyrinth(
  height: number,
  width: number,
  random: Random,
): (row: number, column: number) => boolean {
  const dug = new Uint8Array(height * width);
  const trail = [[0, 0]];
  dug[0] = 1;
  while (trail.length > 0) {
    const [row, column] = trail[trail.length - 1];
    const rooms = ROW_STEP.map((step, way) => [
      row + 2 * step,
      column + 2 * COLUMN_STEP[way],
    ]).filter(([y, x]) => y >= 0 && y < height && x >= 0 && x < width && !dug[y * width + x]);
    if (rooms.length === 0) {
      trail.pop();
      continue;
    }
    const [y, x] = random.pick(rooms);
    dug[y * width + x] = dug[((row + y) * width + column + x) / 2] = 1;
    trail.push([y, x]);
  }
  return (row, column) => dug[row * width + column] === 1;
}
