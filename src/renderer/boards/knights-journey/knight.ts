import type { Pen } from '../pen';

// On a square of 100 units around the origin.
const BODY = new Path2D(
  'M-19 22C-19 10-8 5-3-7C-8-3-13-3-17 0C-20 3-23 5-27 2C-31 0-33-4-30-8C-26-14-21-21-15-26' +
    'L-14-37L-6-30L-1-37L3-29C21-25 26-4 23 22Z',
);
const BASE = new Path2D('M-21 25H25Q29 25 29 29V34H-25V29Q-25 25-21 25Z');
const MANE = new Path2D('M5-21C14-16 17-4 16 13');
const EYE = new Path2D('M-13-17l-1 1');

/** `lift`, from 0 to 1, is how high it is in a hop. */
export function drawKnight(pen: Pen, lift = 0): void {
  const { blue, surface } = pen.palette;
  // On a large board it stays big enough to find.
  const size = Math.max(1, Math.min(30 * pen.pixel, pen.visible.width / 20));
  const unit = 0.0105 * size * (1 + 0.22 * lift);
  const at = { x: 0, y: -0.22 * lift };
  const turn = 0.16 * lift;
  // An outline in the board's colour parts the knight from the trail beneath it.
  for (const style of [{ fill: surface, stroke: surface, width: 0.075 * size }, { fill: blue }]) {
    for (const part of [BODY, BASE]) pen.shape(part, at, unit, { ...style, turn });
  }
  pen.shape(MANE, at, unit, { stroke: surface, width: 0.028 * size, turn });
  pen.shape(EYE, at, unit, { stroke: surface, width: 0.055 * size, turn });
}
