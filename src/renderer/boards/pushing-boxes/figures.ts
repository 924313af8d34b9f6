import { around, inset, type Point, type Rect } from '../geometry';
import { markerSize } from '../kit/grid';
import { drawBlock, ORIGIN } from '../kit/shapes';
import { faded } from '../palette';
import type { Pen } from '../pen';

export function drawRocks(pen: Pen, cells: readonly Rect[]): void {
  const blocks = cells.map((cell) => inset(cell, 0.03));
  pen.rects(blocks, { fill: pen.palette.solidEdge, radius: 0.13 });
  pen.rects(
    blocks.map((block) => ({ ...block, height: 0.85 })),
    { fill: pen.palette.solid, radius: 0.13 },
  );
}

export function drawFloor(pen: Pen): void {
  pen.rect(around(ORIGIN, 0.9), {
    fill: pen.palette.surface,
    stroke: pen.palette.inkSoft,
    radius: 0.13,
  });
}

export function drawTarget(pen: Pen): void {
  const { green } = pen.palette;
  const size = markerSize(pen);
  pen.circle(ORIGIN, 0.33 * size, { fill: faded(green, 0.16), stroke: green, width: 0.07 * size });
  pen.circle(ORIGIN, 0.12 * size, { fill: green });
}

export function drawBox(pen: Pen, isHome = false): void {
  const { amber, green } = pen.palette;
  const size = markerSize(pen);
  const planks = { stroke: 'rgba(255, 255, 255, 0.72)', width: 0.055 * size };
  const at = (x: number, y: number): Point => ({ x: x * size, y: y * size });
  drawBlock(pen, around(ORIGIN, 0.76 * size), isHome ? green : amber, 0.12 * size);
  if (isHome) {
    pen.line([at(-0.17, 0.01), at(-0.05, 0.14), at(0.18, -0.13)], {
      stroke: '#ffffff',
      width: 0.09 * size,
    });
    return;
  }
  pen.rect(around(ORIGIN, 0.5 * size), { ...planks, radius: 0.03 * size });
  pen.line([at(-0.24, -0.24), at(0.24, 0.24)], planks);
  pen.line([at(-0.24, 0.24), at(0.24, -0.24)], planks);
}

/** The eyes look along `gaze`, a step of the grid. */
export function drawPlayer(pen: Pen, gaze: Point = ORIGIN): void {
  const size = markerSize(pen);
  pen.circle({ x: 0, y: 0.045 * size }, 0.35 * size, { fill: pen.palette.shadow });
  pen.circle(ORIGIN, 0.35 * size, { fill: pen.palette.blue });
  for (const side of [-1, 1]) {
    const eye = { x: (side * 0.125 + gaze.x * 0.07) * size, y: (-0.04 + gaze.y * 0.08) * size };
    pen.circle(eye, 0.095 * size, { fill: '#ffffff' });
    pen.circle(
      { x: eye.x + gaze.x * 0.035 * size, y: eye.y + gaze.y * 0.035 * size },
      0.048 * size,
      { fill: '#1d2330' },
    );
  }
}
