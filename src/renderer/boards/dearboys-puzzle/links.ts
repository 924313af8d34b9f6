import { symbolAt, widthOf, type Grid } from '@core/grid/grid';
import { Links } from '@core/puzzles/dearboys-puzzle/links';
import { cellsOfMove, type Link } from '@core/puzzles/dearboys-puzzle/rules';
import { distance, mixPoints } from '../geometry';
import { cellCentre } from '../kit/grid';
import { memoByObject } from '../kit/memo';
import type { Pen } from '../pen';
import { colourOf } from './cards';

const SMALLEST_NUMBERED_CELL_PIXELS = 40;

/** Draws a share of a link's length, from its first card. */
export function drawLink(pen: Pen, grid: Grid, link: Link, share: number, width: number): void {
  const corners = link.corners.map((cell) => cellCentre(grid, cell));
  const lengths = corners.slice(1).map((corner, index) => distance(corners[index], corner));
  let left = share * lengths.reduce((sum, length) => sum + length);
  const points = [corners[0]];
  for (let index = 0; index < lengths.length && left > 0; left -= lengths[index++]) {
    points.push(mixPoints(corners[index], corners[index + 1], Math.min(1, left / lengths[index])));
  }
  pen.line(points, { stroke: colourOf(pen, link.letter), width });
}

function cellsOn(grid: Grid, corners: readonly number[]): number[] {
  const width = widthOf(grid);
  return corners.slice(1).flatMap((to, index) => {
    const from = corners[index];
    const step = Math.sign(to - from) * (Math.abs(to - from) < width ? 1 : width);
    return Array.from({ length: (to - from) / step }, (_, count) => from + count * step);
  });
}

/** The links of a solution that are free from the start and touch no earlier one. */
export const openingLinks = memoByObject((route: ArrayLike<number>, grid: Grid): Link[] => {
  const links = new Links(grid);
  const used = new Set<number>();
  return Array.from(route, cellsOfMove).flatMap(([a, b]) => {
    const corners = links.corners(a, b);
    if (!corners) return [];
    const cells = cellsOn(grid, corners);
    if (cells.some((cell) => used.has(cell))) return [];
    for (const cell of cells) used.add(cell);
    return [{ letter: symbolAt(grid, a), corners }];
  });
});

/** Writes on each card the number of the move that removes it. */
export function drawOrder(pen: Pen, grid: Grid, route: ArrayLike<number>): void {
  if (pen.scale < SMALLEST_NUMBERED_CELL_PIXELS) return;
  const { surface, line } = pen.palette;
  const radius = Math.max(0.14, 9 * pen.pixel);
  Array.from(route, cellsOfMove).forEach((cells, index) => {
    for (const cell of cells) {
      const { x, y } = cellCentre(grid, cell);
      const corner = { x: x + 0.5 - radius, y: y - 0.5 + radius };
      pen.circle(corner, radius, { fill: surface, stroke: line });
      pen.text(String(index + 1), corner, { size: radius * (index < 99 ? 1.15 : 0.9) });
    }
  });
}
