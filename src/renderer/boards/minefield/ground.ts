import { heightOf, type Grid } from '@core/grid/grid';
import { isSign, MINUS, PLUS } from '@core/puzzles/minefield/rules';
import { around, centreOf, inset, type Point, type Rect } from '../geometry';
import { symbolUnder, visibleCells, visibleRange } from '../kit/grid';
import { gridPixels, SMALLEST_DRAWN_CELL_PIXELS } from '../kit/grid-pixels';
import { stretchesInSight } from '../kit/grid-route';
import { faded, type Palette } from '../palette';
import type { Pen } from '../pen';

/** Below this many pixels a cell, there are too many in sight to round their corners. */
const SMALLEST_ROUNDED_CELL_PIXELS = 26;
/** Up to this side, even a thumbnail shows each cell. */
const LONGEST_THUMBNAIL_SIDE = 16;
const TINT = 0.14;
const SIGN_LENGTH = 0.28;

const colourOf = (palette: Palette, sign: string): string =>
  sign === PLUS ? palette.red : palette.blue;

/**
 * From afar the signs blur into one colour. So the cells of one chequerboard are pale and those of
 * the other deep: the tank can only ever step within one of them, and roads show as a maze.
 */
const drawFromAfar = gridPixels((palette, parity) => ({
  [PLUS]: faded(palette.red, parity === 0 ? 0.1 : 0.42),
  [MINUS]: faded(palette.blue, parity === 0 ? 0.42 : 0.1),
}));

const tints = (opacity: number): ReturnType<typeof gridPixels> =>
  gridPixels(({ red, blue }) => ({ [PLUS]: faded(red, opacity), [MINUS]: faded(blue, opacity) }));
const drawTints = tints(TINT);
const drawThumbnail = tints(0.45);

/** The strokes of the signs in some cells. */
function* strokesOf(cells: Iterable<Rect>, sign: string, length: number): Iterable<Rect> {
  for (const cell of cells) {
    yield around(centreOf(cell), length, length / 4.5);
    if (sign === PLUS) yield around(centreOf(cell), length / 4.5, length);
  }
}

/** Between equal signs, where the tank may not pass. */
function* wallsOf(pen: Pen, field: Grid, thickness: number): Iterable<Rect> {
  const { top, bottom, left, right } = visibleRange(pen, field);
  const length = 1 + thickness;
  for (let y = top; y < bottom; y++) {
    const [row, below] = [field.rows[y], field.rows.at(y + 1)];
    for (let x = left; x < right; x++) {
      if (row[x] === row[x + 1]) yield around({ x: x + 1, y: y + 0.5 }, thickness, length);
      if (row[x] === below?.[x]) yield around({ x: x + 0.5, y: y + 1 }, length, thickness);
    }
  }
}

/** On whole pixels, which is sharp, and quick enough for thousands. */
function fillSharp(pen: Pen, areas: Iterable<Rect>, colour: string): void {
  const { canvas, scale } = pen;
  const pixels = (length: number): number => Math.max(1, Math.round(length * scale));
  canvas.fillStyle = colour;
  for (const { x, y, width, height } of areas) {
    canvas.fillRect(Math.round(pen.x(x)), Math.round(pen.y(y)), pixels(width), pixels(height));
  }
}

export function drawTiles(
  pen: Pen,
  cells: readonly Rect[],
  sign: string,
  length = SIGN_LENGTH,
): void {
  const colour = colourOf(pen.palette, sign);
  for (const cell of cells)
    pen.rect(inset(cell, 0.03), { fill: faded(colour, TINT), radius: 0.12 });
  fillSharp(pen, strokesOf(cells, sign, length), colour);
}

/** The signs that a route runs over, drawn again on top of it like beads on a string. */
export function drawBeads(pen: Pen, field: Grid, track: readonly Point[]): void {
  if (pen.scale < SMALLEST_ROUNDED_CELL_PIXELS) return;
  const stretches = [...stretchesInSight(pen, track)];
  for (const centre of stretches.flatMap(([first, last]) => track.slice(first, last + 1))) {
    const sign = symbolUnder(field, centre);
    if (!sign || !isSign(sign)) continue;
    pen.circle(centre, 0.23, { fill: pen.palette.surface });
    fillSharp(pen, strokesOf([around(centre, 1)], sign, SIGN_LENGTH), colourOf(pen.palette, sign));
  }
}

export function drawField(pen: Pen, field: Grid): void {
  if (pen.scale < SMALLEST_DRAWN_CELL_PIXELS) {
    return (heightOf(field) > LONGEST_THUMBNAIL_SIDE ? drawFromAfar : drawThumbnail)(pen, field);
  }
  const isRounded = pen.scale >= SMALLEST_ROUNDED_CELL_PIXELS;
  if (!isRounded) drawTints(pen, field);
  for (const sign of [PLUS, MINUS]) {
    const cells = visibleCells(pen, field, sign);
    if (isRounded) drawTiles(pen, [...cells], sign);
    else fillSharp(pen, strokesOf(cells, sign, 0.42), colourOf(pen.palette, sign));
  }
  fillSharp(pen, wallsOf(pen, field, isRounded ? 0.075 : 0.11), pen.palette.solid);
}
