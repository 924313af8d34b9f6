/** Boards are drawn in their own units; on a grid, a cell is one unit. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const mixPoints = (from: Point, to: Point, share: number): Point => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
});

/** Starts and ends gently. */
export const ease = (progress: number): number => progress * progress * (3 - 2 * progress);

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const centreOf = ({ x, y, width, height }: Rect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const around = ({ x, y }: Point, width: number, height = width): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** A negative margin makes the rectangle larger. */
export const inset = (area: Rect, margin: number): Rect =>
  around(centreOf(area), area.width - 2 * margin, area.height - 2 * margin);

export const contains = (area: Rect, { x, y }: Point): boolean =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
