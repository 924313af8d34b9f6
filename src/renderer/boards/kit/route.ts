import { ease, mixPoints, type Point } from '../geometry';
import type { Pen } from '../pen';

export interface RouteStyle {
  readonly colour: string;
  readonly width: number;
  readonly dash?: readonly number[];
}

/** Leaves out the points that lie within a pixel of the last one kept. */
function* thinned(
  points: readonly Point[],
  from: number,
  to: number,
  pixel: number,
): Iterable<Point> {
  let last = points[from];
  yield last;
  for (let index = from + 1; index <= to; index++) {
    const point = points[index];
    if (index < to && Math.abs(point.x - last.x) + Math.abs(point.y - last.y) < 1.5 * pixel)
      continue;
    yield (last = point);
  }
}

/**
 * A path with one point before the first move and one after each. `position` counts the moves
 * made, with a fraction for one under way: the part behind is strong, the part ahead is faint.
 */
export function drawRoute(
  pen: Pen,
  points: readonly Point[],
  position: number,
  style: RouteStyle,
  aheadOpacity = 0.3,
): void {
  if (points.length < 2) return;
  const line = {
    stroke: style.colour,
    width: Math.max(style.width, 1.5 * pen.pixel),
    dash: style.dash,
  };
  const played = Math.min(Math.floor(position), points.length - 1);
  pen.withOpacity(aheadOpacity, () =>
    pen.line(thinned(points, played, points.length - 1, pen.pixel), line),
  );
  if (position === 0) return;
  const head = mixPoints(
    points[played],
    points[played + 1] ?? points[played],
    ease(position - played),
  );
  pen.line([...thinned(points, 0, played, pen.pixel), head], line);
}
