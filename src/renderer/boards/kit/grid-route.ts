import { heightOf, widthOf, type Grid } from '@core/grid/grid';
import { clamp, contains, inset, type Point } from '../geometry';
import { faded } from '../palette';
import type { Pen } from '../pen';
import { drawSheet, newSheet, packed, SMALLEST_DRAWN_CELL_PIXELS } from './grid-pixels';
import { memoByObject } from './memo';
import { drawRoute, type RouteStyle } from './route';

/** The centres of cells, each at most one step from the one before. */
type Track = readonly Point[];

/** A longer track takes more than a frame to draw whole as a line. */
const LONGEST_WHOLE_TRACK = 3000;

/** The parts of a track that are in sight, each as the index of its first and its last point. */
export function* stretchesInSight(pen: Pen, track: Track): Iterable<[number, number]> {
  const sight = inset(pen.visible, -1.5);
  const [right, bottom] = [sight.x + sight.width, sight.y + sight.height];
  for (let index = 0; index < track.length;) {
    const first = index;
    while (index < track.length && contains(sight, track[index])) index++;
    if (index > first) yield [first, index - 1];
    if (index === track.length) return;
    // A point that is n cells out of sight needs at least n steps to come back.
    const { x, y } = track[index];
    index += Math.max(1, Math.floor(Math.max(sight.x - x, x - right, sight.y - y, y - bottom)));
  }
}

/** A picture of a track with one dot a cell, and what it shows now. */
const dotsOf = memoByObject((_track: Track, grid: Grid) => ({
  sheet: newSheet(grid),
  image: new ImageData(widthOf(grid), heightOf(grid)),
  look: '',
  played: 0,
}));

function drawDots(pen: Pen, grid: Grid, track: Track, played: number, colours: string[]): void {
  const shown = dotsOf(track, grid);
  const { sheet, image } = shown;
  const dots = new Uint32Array(image.data.buffer);
  let [top, bottom] = [image.height, -1];
  function colourIn(from: number, to: number, colour: string): void {
    const dot = packed(colour);
    for (let index = from; index < to; index++) {
      const row = Math.floor(track[index].y);
      dots[row * image.width + Math.floor(track[index].x)] = dot;
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
    }
  }

  const [behind, ahead] = colours;
  const look = colours.join();
  if (shown.look === look) colourIn(played, shown.played, ahead);
  else colourIn(0, track.length, ahead);
  colourIn(shown.look === look ? shown.played : 0, played, behind);
  if (bottom >= 0) sheet.putImageData(image, 0, 0, 0, top, image.width, bottom - top + 1);
  Object.assign(shown, { look, played });
  drawSheet(pen, sheet);
}

/** `drawRoute` for a grid, where a route can be hundreds of thousands of moves long. */
export function drawGridRoute(
  pen: Pen,
  grid: Grid,
  track: Track,
  position: number,
  style: RouteStyle,
  aheadOpacity: number,
): void {
  if (track.length <= LONGEST_WHOLE_TRACK) {
    drawRoute(pen, track, position, style, aheadOpacity);
  } else if (pen.scale < SMALLEST_DRAWN_CELL_PIXELS) {
    const colours = [style.colour, faded(style.colour, aheadOpacity)];
    drawDots(pen, grid, track, Math.floor(position), colours);
  } else {
    for (const [first, last] of stretchesInSight(pen, track)) {
      const within = clamp(position - first, 0, last - first);
      drawRoute(pen, track.slice(first, last + 1), within, style, aheadOpacity);
    }
  }
}
