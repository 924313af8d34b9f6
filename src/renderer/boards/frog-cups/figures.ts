import { WHITE } from '@core/puzzles/frog-cups/rules';
import type { Point } from '../geometry';
import { ORIGIN } from '../kit/shapes';
import type { Pen } from '../pen';

/** All paths are in hundredths of a cup, around the place where the frog sits. */
const UNIT = 0.01;
const BODY = new Path2D(
  'M-30-16A14 14 0 1 1-4-25Q0-26 4-25A14 14 0 1 1 30-16Q37-8 36 3Q35 13 27 18Q28 40 0 40Q-28 40-27 18Q-35 13-36 3Q-37-8-30-16Z',
);
const LEGS = new Path2D('M-17 32Q-36 40-24 50L-30 60M17 32Q36 40 24 50L30 60');
const SMILE = new Path2D('M-17-1Q0 13 17-1');
const CUP = new Path2D('M-39 22H39Q38 50 22 58V62H-22V58Q-38 50-39 22Z');
const RIM = new Path2D('M-40 22H40');
const GLINT = new Path2D('M-28 32Q-26 43-19 48');

const SKINS = {
  white: { fill: '#fbfcf7', edge: '#6b7689', smile: '#4a5468' },
  black: { fill: '#161a23', edge: '#0b0e13', smile: '#c9d0dd' },
};
const CHEEK = 'rgba(240, 120, 140, 0.45)';

export interface Pose {
  /** -1 looks left, and 1 right. */
  readonly gaze?: number;
  readonly isLeaping?: boolean;
}

export function drawFrog(pen: Pen, frog: string, { gaze = 0, isLeaping }: Pose = {}): void {
  const skin = frog === WHITE ? SKINS.white : SKINS.black;
  // A black frog needs a light outline to stand out from a dark table.
  const edge = pen.palette.isDark ? pen.palette.inkSoft : skin.edge;
  if (isLeaping) {
    pen.shape(LEGS, ORIGIN, UNIT, { stroke: edge, width: 0.13 });
    pen.shape(LEGS, ORIGIN, UNIT, { stroke: skin.fill, width: 0.08 });
  }
  pen.shape(BODY, ORIGIN, UNIT, { fill: skin.fill, stroke: edge, width: 0.025 });
  pen.shape(SMILE, ORIGIN, UNIT, { stroke: skin.smile, width: 0.028 });
  for (const side of [-1, 1]) {
    const eye = { x: side * 0.18, y: -0.235 };
    pen.circle(eye, 0.088, { fill: '#ffffff' });
    pen.circle({ x: eye.x + gaze * 0.03, y: eye.y }, 0.052, { fill: SKINS.black.edge });
    pen.circle({ x: side * 0.26, y: 0.01 }, 0.045, { fill: CHEEK });
  }
}

export function drawCup(pen: Pen, seat: Point, colour: string): void {
  pen.shape(CUP, seat, UNIT, { fill: colour });
  pen.shape(RIM, seat, UNIT, { stroke: colour, width: 0.085 });
  pen.shape(GLINT, seat, UNIT, { stroke: 'rgba(255, 255, 255, 0.5)', width: 0.035 });
}

const MOVE_ICON = new Path2D('M-38 0H38M-22-17-39 0-22 17M22-17 39 0 22 17');
const HALF_DISC = new Path2D('M0-36A36 36 0 0 1 0 36Z');
const CROSS = new Path2D('M-26-26 26 26M-26 26 26-26');

export function drawMoveIcon(pen: Pen): void {
  pen.shape(MOVE_ICON, ORIGIN, UNIT, { stroke: pen.palette.ink, width: 0.09 });
}

export function drawRecolourIcon(pen: Pen): void {
  pen.circle(ORIGIN, 0.36, { fill: SKINS.white.fill, stroke: pen.palette.inkSoft, width: 0.08 });
  pen.shape(HALF_DISC, ORIGIN, UNIT * 0.92, { fill: SKINS.black.fill });
}

export function drawRemoveIcon(pen: Pen): void {
  pen.shape(CROSS, ORIGIN, UNIT, { stroke: pen.palette.red, width: 0.1 });
}
