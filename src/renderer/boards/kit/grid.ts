import { areaOf, heightOf, symbolAt, widthOf, type Grid } from '@core/grid/grid';
import { contains, type Point, type Rect } from '../geometry';
import type { Pen } from '../pen';

export const gridArea = (grid: Grid): Rect => ({
  x: 0,
  y: 0,
  width: widthOf(grid),
  height: heightOf(grid),
});

export function cellArea(grid: Grid, cell: number): Rect {
  const width = widthOf(grid);
  return { x: cell % width, y: Math.floor(cell / width), width: 1, height: 1 };
}

export function cellCentre(grid: Grid, cell: number): Point {
  const { x, y } = cellArea(grid, cell);
  return { x: x + 0.5, y: y + 0.5 };
}

/** The cell under a point, or -1. */
export function cellAt(grid: Grid, point: Point): number {
  if (!contains(gridArea(grid), point)) return -1;
  return Math.min(areaOf(grid) - 1, Math.floor(point.y) * widthOf(grid) + Math.floor(point.x));
}

export function symbolUnder(grid: Grid, point: Point): string | undefined {
  const cell = cellAt(grid, point);
  return cell < 0 ? undefined : symbolAt(grid, cell);
}

/** The rows and columns in sight; each end is one past the last. */
export function visibleRange(
  { visible }: Pen,
  grid: Grid,
): Record<'top' | 'bottom' | 'left' | 'right', number> {
  return {
    top: Math.max(0, Math.floor(visible.y)),
    bottom: Math.min(heightOf(grid), Math.ceil(visible.y + visible.height)),
    left: Math.max(0, Math.floor(visible.x)),
    right: Math.min(widthOf(grid), Math.ceil(visible.x + visible.width)),
  };
}

/** The cells in sight that hold a symbol. */
export function* visibleCells(pen: Pen, grid: Grid, symbol: string): Iterable<Rect> {
  const { top, bottom, left, right } = visibleRange(pen, grid);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++)
      if (grid.rows[y][x] === symbol) yield { x, y, width: 1, height: 1 };
  }
}

/** In cells. On a large grid, pieces stay big enough to find. */
export const markerSize = (pen: Pen): number =>
  Math.max(1, Math.min(18 * pen.pixel, pen.visible.width / 30));

const SMALLEST_RULED_CELL_PIXELS = 9;

export function drawGridLines(pen: Pen, grid: Grid): void {
  if (pen.scale < SMALLEST_RULED_CELL_PIXELS) return;
  const { top, bottom, left, right } = visibleRange(pen, grid);
  const { canvas } = pen;
  canvas.fillStyle = pen.palette.line;
  const [x0, y0] = [pen.x(left), pen.y(top)];
  for (let y = top; y <= bottom; y++)
    canvas.fillRect(x0, Math.floor(pen.y(y)), pen.x(right) - x0, 1);
  for (let x = left; x <= right; x++)
    canvas.fillRect(Math.floor(pen.x(x)), y0, 1, pen.y(bottom) - y0);
}

/** The direction (up, down, left, right) in which a point mostly lies from another. */
export function directionTowards(from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(down) > Math.abs(across)) return down < 0 ? 0 : 1;
  return across < 0 ? 2 : 3;
}
