import { GOAL, START } from '@core/puzzles/minefield/rules';
import { around } from '../geometry';
import { markerSize } from '../kit/grid';
import { ORIGIN } from '../kit/shapes';
import type { Pen } from '../pen';

/** In hundredths of a cell, facing east. */
const TRACKS = new Path2D(
  'M-31-36h58a8 8 0 0 1 0 17h-58a8 8 0 0 1 0-17zM-31 19h58a8 8 0 0 1 0 17h-58a8 8 0 0 1 0-17z',
);
const TREADS = new Path2D([-26, -14, -2, 10, 22].map((x) => `M${x}-33v7M${x} 33v-7`).join(''));
const HULL = new Path2D('M-25-24h44q9 0 9 9v30q0 9-9 9h-44q-8 0-8-8v-32q0-8 8-8z');
const BARREL = new Path2D('M10-4.5h28v-2h9v13h-9v-2h-28z');

/** `heading` is an angle, clockwise from east. The turret's letter stays upright. */
export function drawTank(pen: Pen, heading = 0): void {
  const { teal, ink, surface, shadow } = pen.palette;
  const size = markerSize(pen);
  const unit = size / 100;
  pen.shape(TRACKS, { x: 0, y: 0.04 * size }, unit, { fill: shadow, turn: heading });
  pen.shape(TRACKS, ORIGIN, unit, { fill: ink, turn: heading });
  pen.shape(TREADS, ORIGIN, unit, { stroke: surface, width: 0.018 * size, turn: heading });
  pen.shape(HULL, ORIGIN, unit, { fill: teal, turn: heading });
  pen.shape(BARREL, ORIGIN, unit, { fill: ink, turn: heading });
  pen.circle(ORIGIN, 0.185 * size, { fill: surface, stroke: ink, width: 0.03 * size });
  pen.text(START, ORIGIN, { size: 0.25 * size, weight: 800 });
}

/** Where the tank stood. */
export function drawBase(pen: Pen): void {
  const { teal, surface } = pen.palette;
  const size = markerSize(pen);
  const style = { fill: surface, stroke: teal, width: 0.06 * size, radius: 0.16 * size };
  pen.rect(around(ORIGIN, 0.58 * size), style);
  pen.text(START, ORIGIN, { size: 0.36 * size, weight: 800, fill: teal });
}

export function drawGoal(pen: Pen): void {
  const { green, surface, onColour } = pen.palette;
  const size = markerSize(pen);
  pen.circle(ORIGIN, 0.38 * size, { fill: surface, stroke: green, width: 0.045 * size });
  pen.circle(ORIGIN, 0.29 * size, { fill: green });
  pen.text(GOAL, ORIGIN, { size: 0.36 * size, weight: 800, fill: onColour });
}
