import { columnsOf, rowsOf, type Layout } from '@core/tiles/layout';
import { clamp, contains, inset, type Point, type Rect } from '../geometry';
import { drawPlate } from '../kit/shapes';
import type { Pen } from '../pen';

/** A layout with its place on the stage. A cell is one unit, and the top edge is at zero. */
export interface Tray {
  readonly layout: Layout;
  readonly left: number;
}

export const TILE_MARGIN = 0.05;
export const TILE_RADIUS = 0.13;

export const mainTray = (layout: Layout): Tray => ({ layout, left: 0 });

export const trayArea = ({ layout, left }: Tray): Rect => ({
  x: left,
  y: 0,
  width: columnsOf(layout),
  height: rowsOf(layout),
});

export function slotArea({ layout, left }: Tray, cell: number): Rect {
  const columns = columnsOf(layout);
  return { x: left + (cell % columns), y: Math.floor(cell / columns), width: 1, height: 1 };
}

export const slotAreas = (tray: Tray): Rect[] =>
  Array.from(tray.layout, (_, cell) => slotArea(tray, cell));

export function nearestSlot({ layout, left }: Tray, { x, y }: Point): number {
  const row = clamp(Math.floor(y), 0, rowsOf(layout) - 1);
  return row * columnsOf(layout) + clamp(Math.floor(x - left), 0, columnsOf(layout) - 1);
}

export const isOnTray = (tray: Tray, point: Point): boolean => contains(trayArea(tray), point);

export function drawTray(pen: Pen, tray: Tray): void {
  drawPlate(pen, trayArea(tray));
  const wells = slotAreas(tray).map((area) => inset(area, TILE_MARGIN));
  pen.rects(wells, { fill: pen.palette.surfaceAlt, radius: TILE_RADIUS });
}
