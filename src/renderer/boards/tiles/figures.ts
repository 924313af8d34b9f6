import { COLUMN_STEP, ROW_STEP } from '@core/grid/grid';
import { columnsOf, numberOf, type Layout } from '@core/tiles/layout';
import { around, type Point } from '../geometry';
import { ORIGIN } from '../kit/shapes';
import { faded } from '../palette';
import type { Pen } from '../pen';
import { TILE_MARGIN, TILE_RADIUS } from './tray';

const FACE = around(ORIGIN, 1 - 2 * TILE_MARGIN);
const THICKNESS = 0.045;
/** The middle of a tile's top, which its thickness lifts a little. */
export const FACE_CENTRE: Point = { x: 0, y: -THICKNESS / 2 };

/** Below this many pixels a tile, only the number is drawn, and larger. */
const SMALL_TILE_PIXELS = 48;
const ROW_COLOURS = ['blue', 'teal', 'violet', 'pink'] as const;

export const isSmall = (pen: Pen): boolean => pen.scale < SMALL_TILE_PIXELS;

/** A thick tile that fills its cell. */
export function drawFace(pen: Pen, fill: string): void {
  pen.rect(FACE, { fill, radius: TILE_RADIUS });
  pen.rect(FACE, { fill: pen.palette.shadow, radius: TILE_RADIUS });
  pen.rect({ ...FACE, height: FACE.height - THICKNESS }, { fill, radius: TILE_RADIUS });
}

export function drawLabel(pen: Pen, label: string, fill: string): void {
  pen.text(label, FACE_CENTRE, { size: isSmall(pen) ? 0.56 : 0.42, fill, weight: 650 });
}

/** Says that a tile is where the goal wants it. */
export function drawTick(pen: Pen): void {
  if (isSmall(pen)) return;
  const { onColour } = pen.palette;
  const at = (x: number, y: number): Point => ({ x: 0.31 + x, y: -0.31 + y });
  pen.circle(at(0, 0), 0.075, { fill: faded(onColour, 0.22) });
  pen.line([at(-0.034, 0.002), at(-0.009, 0.027), at(0.035, -0.024)], {
    stroke: onColour,
    width: 0.018,
  });
}

/** Tiles take the colour of their row in the goal, so a solved tray shows stripes. */
function colourOf(pen: Pen, tile: string, goal: Layout): string {
  return pen.palette[ROW_COLOURS[Math.floor(goal.indexOf(tile) / columnsOf(goal))]];
}

export function drawNumberedTile(pen: Pen, tile: string, goal: Layout): void {
  drawFace(pen, colourOf(pen, tile, goal));
  drawLabel(pen, String(numberOf(tile)), pen.palette.onColour);
}

/** A tile of the goal: flat and pale, as a picture of where it should be. */
export function drawGoalTile(pen: Pen, tile: string, goal: Layout): void {
  const colour = colourOf(pen, tile, goal);
  pen.rect(FACE, { fill: pen.palette.surface, radius: TILE_RADIUS });
  pen.rect(FACE, {
    fill: faded(colour, isSmall(pen) ? 0.26 : 0.14),
    stroke: faded(colour, 0.55),
    width: 0.016,
    radius: TILE_RADIUS,
  });
  drawLabel(pen, String(numberOf(tile)), colour);
}

/** The blank as something to pick up. */
export function drawBlank(pen: Pen): void {
  const stroke = faded(pen.palette.inkSoft, 0.45);
  pen.rect(around(ORIGIN, 0.72), { stroke, width: 0.014, radius: 0.09, dash: [0.045, 0.055] });
}

export function drawArrow(
  pen: Pen,
  centre: Point,
  direction: number,
  length: number,
  stroke: string,
): void {
  const [across, down] = [COLUMN_STEP[direction] * length, ROW_STEP[direction] * length];
  const at = (ahead: number, aside: number): Point => ({
    x: centre.x + ahead * across - aside * down,
    y: centre.y + ahead * down + aside * across,
  });
  const style = { stroke, width: length * 0.17 };
  pen.line([at(-0.5, 0), at(0.5, 0), at(0.08, -0.42), at(0.5, 0), at(0.08, 0.42)], style);
}
