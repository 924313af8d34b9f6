import { leapsFrom, type Chessboard, type Journey } from '@core/puzzles/knights-journey/rules';
import type { Scene } from '../board-view';
import { around, contains, inset, type Point } from '../geometry';
import { drawRoute } from '../kit/route';
import type { Pen } from '../pen';
import { middleSquare, squareCentre } from './squares';

export type JourneyScene = Scene<Chessboard, Journey, undefined>;

/** On smaller squares the numbers would hide the line, so only the latest are shown. */
const SMALLEST_NUMBERED_SQUARE_PIXELS = 34;
const LATEST_NUMBERS = 12;

function drawNumbers(pen: Pen, points: readonly Point[], from: number, to: number): void {
  const { route, surface } = pen.palette;
  const inSight = inset(pen.visible, -1);
  const stops = points
    .slice(from, to)
    .map((point, index) => ({ point, label: String(from + index + 1) }))
    .filter(({ point }) => contains(inSight, point));
  const side = Math.min(0.86, Math.max(0.44, 23 * pen.pixel));
  pen.rects(
    stops.map(({ point }) => around(point, side)),
    { fill: surface, stroke: route, width: Math.max(0.03, pen.pixel), radius: side / 2 },
  );
  for (const { point, label } of stops) {
    pen.text(label, point, { size: side * (label.length > 2 ? 0.43 : 0.5) });
  }
}

function drawDots(pen: Pen, points: readonly Point[]): void {
  const dots = points.map((point) => around(point, 0.3));
  pen.rects(dots, { fill: pen.palette.route, radius: 0.15 });
}

/** A picture with no journey to show has the knight in the middle, with the moves it can make. */
export const isEmblem = ({ state, motion, route, mode }: JourneyScene): boolean =>
  mode === 'picture' && !route && !motion && !state?.length;

export function drawEmblem(pen: Pen, board: Chessboard): void {
  const from = squareCentre(board, middleSquare(board));
  const ends = leapsFrom(board, middleSquare(board)).map((square) => squareCentre(board, square));
  for (const end of ends) pen.line([from, end], { stroke: pen.palette.route, width: 0.07 });
  drawDots(pen, ends);
}

/** The line through the squares in order, with their numbers. Edit and pictures show all of it. */
export function drawTrail(pen: Pen, scene: JourneyScene): void {
  const { board, state = [], motion, route, played, mode } = scene;
  const points = Array.from(route ?? motion?.state ?? state, (it) => squareCentre(board, it));
  const showsAll = played === 0 && (mode === 'edit' || mode === 'picture');
  const visited = showsAll ? points.length : state.length;
  const leaps = visited === 0 ? 0 : visited - 1 + (motion?.progress ?? 0);
  drawRoute(pen, points, leaps, { colour: pen.palette.route, width: 0.055 }, 0.2);

  if (mode === 'picture') return;
  // The knight stands on the first square in Edit, and on the latest otherwise.
  const end = showsAll || motion ? visited : Math.max(0, visited - 1);
  if (pen.scale >= SMALLEST_NUMBERED_SQUARE_PIXELS) drawNumbers(pen, points, showsAll ? 1 : 0, end);
  else {
    drawDots(pen, points.slice(0, end));
    drawNumbers(pen, points, Math.max(0, end - (showsAll ? 1 : LATEST_NUMBERS)), end);
  }
}
