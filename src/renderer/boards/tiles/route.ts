import { BLANK, neighbour, type Layout } from '@core/tiles/layout';
import type { Piece } from '../board-view';
import { around, centreOf, mixPoints, type Point, type Rect } from '../geometry';
import { ORIGIN } from '../kit/shapes';
import { faded } from '../palette';
import type { Pen } from '../pen';
import { drawArrow } from './figures';
import { mainTray, slotArea } from './tray';

/*
 * The blank crosses the same few cells again and again, so a line would be a tangle. The whole
 * route is a ribbon of arrows under the tray, and only its first moves are marked on the tiles.
 */

const SIGNPOST_SIZES = [1, 0.82, 0.66];
const RIBBON_GAP = 0.2;

/** Where the ribbon lies. The sizes leave room for the longest of the shortest routes. */
export interface Ribbon extends Rect {
  readonly perRow: number;
  readonly rows: number;
}

export function ribbonUnder(area: Rect, perRow: number, rows: number): Ribbon {
  const y = area.y + area.height + RIBBON_GAP;
  return { x: area.x, y, width: area.width, height: (rows * area.width) / perRow, perRow, rows };
}

/** A route too long for the ribbon, such as a wrong program's, turns the page as it is played. */
export function drawRibbon(
  pen: Pen,
  ribbon: Ribbon,
  route: ArrayLike<number>,
  current?: number,
): void {
  const { route: lit, inkSoft, onColour } = pen.palette;
  const pitch = ribbon.width / ribbon.perRow;
  const capacity = ribbon.perRow * ribbon.rows;
  const first = Math.floor(Math.max(0, current ?? 0) / capacity) * capacity;
  const count = Math.min(capacity, route.length - first);
  const left = ribbon.x + (Math.max(0, ribbon.perRow - count) * pitch) / 2;
  for (let place = 0; place < count; place++) {
    const index = first + place;
    const centre = {
      x: left + ((place % ribbon.perRow) + 0.5) * pitch,
      y: ribbon.y + (Math.floor(place / ribbon.perRow) + 0.5) * pitch,
    };
    const isAhead = current !== undefined && index > current;
    const colour = isAhead ? inkSoft : lit;
    const isCurrent = index === current;
    pen.rect(around(centre, pitch * 0.86), {
      fill: isCurrent ? lit : faded(colour, isAhead ? 0.1 : 0.16),
      radius: pitch * 0.22,
    });
    drawArrow(pen, centre, route[index], pitch * 0.44, isCurrent ? onColour : colour);
  }
}

/** The blank's first moves, each on the edge that it crosses. */
export function signposts(layout: Layout, route: ArrayLike<number>): Piece[] {
  const centre = (cell: number): Point => centreOf(slotArea(mainTray(layout), cell));
  let blank = layout.indexOf(BLANK);
  return SIGNPOST_SIZES.slice(0, route.length).map((size, index) => {
    const from = blank;
    blank = neighbour(layout, from, route[index]);
    return {
      key: `signpost ${index}`,
      ...mixPoints(centre(from), centre(blank), 0.5),
      paint(pen) {
        const { route: fill, surface, onColour } = pen.palette;
        pen.circle(ORIGIN, 0.13 * size, { fill, stroke: surface, width: 0.025 });
        drawArrow(pen, ORIGIN, route[index], 0.12 * size, onColour);
      },
    };
  });
}
