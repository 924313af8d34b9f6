import { around, clamp, type Point } from '../geometry';
import { ORIGIN } from '../kit/shapes';
import type { Pen } from '../pen';

export const LARGEST_FIGURE_PIXELS = 68;
/** From the line to the middle of each figure, in figures. The farmer is above it, the cow below. */
export const FARMER_RISE = -0.8;
export const COW_RISE = 1.2;
const SMALLEST_LABELLED_PIXELS = 40;

const DARK = '#2b2f3a';
const BROWN = '#a9713f';
const HIDE = '#ffffff';
const MUZZLE = '#f6b3b8';
const HORN = '#e9c98a';
const SKIN = '#f8cfa6';
const STRAW = '#f0bd4f';

const HAT_CROWN = new Path2D('M-25-20C-25-54 25-54 25-20Z');
const SHOULDERS = new Path2D('M-30 52C-30 18 30 18 30 52Z');
const SMILE = new Path2D('M-9 13Q0 21 9 13');
const HORNS = new Path2D('M-14-32Q-32-34-29-53Q-22-43-9-41ZM14-32Q32-34 29-53Q22-43 9-41Z');
const EARS = new Path2D('M-24-24Q-44-36-55-20Q-42-4-24-10ZM24-24Q44-36 55-20Q42-4 24-10Z');
const HEAD = new Path2D('M-29-14C-29-50 29-50 29-14L27 22H-27Z');
const PATCH = new Path2D('M4-41C20-39 29-30 29-14L28 2C10 8-2-14 4-41Z');

/** A figure keeps its size on screen however the line is zoomed. In board units. */
export function figureSize({ visible, scale, pixel }: Pen): number {
  const room = Math.min(visible.width * 0.24, visible.height * 0.26) * scale;
  // A figure large enough for a label has to leave it some of the height.
  const withLabel = Math.max(SMALLEST_LABELLED_PIXELS, visible.height * 0.2 * scale);
  return clamp(Math.min(room, withLabel), 14, LARGEST_FIGURE_PIXELS) * pixel;
}

export const hasRoomForLabels = (pen: Pen): boolean =>
  figureSize(pen) * pen.scale > SMALLEST_LABELLED_PIXELS;

/** Ties a figure to its point of the line, and writes the position on its far side. */
function drawPin(pen: Pen, rise: number, position: number, colour: string): void {
  const size = figureSize(pen);
  pen.line([ORIGIN, { x: 0, y: rise * size }], { stroke: colour, width: 0.035 * size });
  pen.circle(ORIGIN, 0.09 * size, {
    fill: colour,
    stroke: pen.palette.surface,
    width: 0.03 * size,
  });
  if (!hasRoomForLabels(pen)) return;
  const label = String(position);
  const at = { x: 0, y: (rise + Math.sign(rise) * 0.74) * size };
  const badge = around(at, (0.26 + 0.135 * label.length) * size, 0.34 * size);
  pen.rect(badge, { fill: colour, radius: 0.17 * size });
  pen.text(label, at, { size: 0.22 * size, fill: pen.palette.onColour, weight: 700, mono: true });
}

/** Drawing in hundredths of a figure, around its middle. */
function sketch(pen: Pen, rise: number): { unit: number; at(x: number, y: number): Point } {
  const unit = figureSize(pen) / 100;
  return { unit, at: (x, y) => ({ x: x * unit, y: (100 * rise + y) * unit }) };
}

export function drawFarmer(pen: Pen, position: number, gaze: number): void {
  const { blue, red } = pen.palette;
  const { unit, at } = sketch(pen, FARMER_RISE);
  drawPin(pen, FARMER_RISE, position, blue);
  pen.shape(SHOULDERS, at(0, 0), unit, { fill: blue });
  pen.circle(at(0, 2), 27 * unit, { fill: SKIN });
  for (const side of [-1, 1]) pen.circle(at(side * 10 + gaze * 4, 2), 3.4 * unit, { fill: DARK });
  pen.shape(SMILE, at(gaze * 4, 0), unit, { stroke: DARK, width: 2.6 * unit });
  pen.shape(HAT_CROWN, at(0, 0), unit, { fill: STRAW });
  pen.rect(around(at(0, -24), 49 * unit, 8 * unit), { fill: red });
  pen.rect(around(at(0, -16), 88 * unit, 10 * unit), { fill: STRAW, radius: 5 * unit });
}

export function drawCow(pen: Pen, position: number, isCaught: boolean): void {
  const { unit, at } = sketch(pen, COW_RISE);
  const outline = { stroke: DARK, width: 2.4 * unit };
  drawPin(pen, COW_RISE, position, pen.palette.green);
  pen.shape(HORNS, at(0, 0), unit, { fill: HORN, ...outline });
  pen.shape(EARS, at(0, 0), unit, { fill: MUZZLE, ...outline });
  pen.shape(HEAD, at(0, 0), unit, { fill: HIDE, ...outline });
  pen.shape(PATCH, at(0, 0), unit, { fill: BROWN });
  pen.rect(around(at(0, 24), 66 * unit, 38 * unit), {
    fill: MUZZLE,
    radius: 19 * unit,
    ...outline,
  });
  for (const side of [-1, 1]) {
    pen.circle(at(side * 14, -10), (isCaught ? 9 : 6) * unit, {
      fill: HIDE,
      ...(isCaught && outline),
    });
    pen.circle(at(side * 14, -10), 3.6 * unit, { fill: DARK });
    pen.circle(at(side * 13, 22), 3.6 * unit, { fill: DARK });
  }
}
