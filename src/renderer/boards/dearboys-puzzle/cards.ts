import { LETTERS } from '@core/puzzles/dearboys-puzzle/rules';
import { around, centreOf, inset, type Rect } from '../geometry';
import { ORIGIN } from '../kit/shapes';
import { faded } from '../palette';
import type { Pen } from '../pen';

const COLOURS = ['blue', 'red', 'green', 'violet', 'amber', 'teal', 'pink'] as const;
const RADIUS = 0.15;
const SMALLEST_LETTERED_CELL_PIXELS = 10;
const SMALLEST_SHADED_CELL_PIXELS = 36;

export const colourOf = ({ palette }: Pen, letter: string): string =>
  palette[COLOURS[LETTERS.indexOf(letter) % COLOURS.length]];

/** There are more letters than colours, so every second round of them is pale. */
const isPale = (letter: string): boolean =>
  Math.floor(LETTERS.indexOf(letter) / COLOURS.length) % 2 === 1;

/** Cards of one letter, each filling most of a cell. */
export function drawCards(pen: Pen, letter: string, cells: readonly Rect[]): void {
  if (cells.length === 0) return;
  const { palette } = pen;
  const colour = colourOf(pen, letter);
  const { width } = cells[0];
  const radius = RADIUS * width;
  const faces = cells.map((cell) => inset(cell, 0.075 * width));
  if (pen.scale >= SMALLEST_SHADED_CELL_PIXELS) {
    const shadows = faces.map((face) => ({ ...face, y: face.y + 0.045 * width }));
    pen.rects(shadows, { fill: palette.shadow, radius });
  }
  if (isPale(letter)) {
    pen.rects(faces, { fill: palette.surface, radius });
    pen.rects(faces, { fill: faded(colour, 0.22), stroke: colour, radius });
  } else pen.rects(faces, { fill: colour, radius });

  if (pen.scale < SMALLEST_LETTERED_CELL_PIXELS) return;
  const fill = isPale(letter) ? palette.ink : palette.onColour;
  const size = Math.min(0.6, Math.max(0.44, 14 * pen.pixel)) * width;
  for (const cell of cells) pen.text(letter, centreOf(cell), { size, fill, weight: 700 });
}

export function drawEmptyCell(pen: Pen): void {
  const { inkSoft } = pen.palette;
  pen.rect(around(ORIGIN, 0.8), { stroke: inkSoft, radius: RADIUS, dash: [0.12, 0.12] });
}
