import {
  AIRBORNE,
  lastStart,
  rules,
  type Airport,
  type Runway,
} from '@core/puzzles/plane-landing/rules';
import { replay } from '@core/replay';
import type { Piece, Scene } from '../board-view';
import { around, centreOf, clamp, ease, mix, type Point } from '../geometry';
import { memoByObject } from '../kit/memo';
import { ORIGIN } from '../kit/shapes';
import { faded } from '../palette';
import type { Pen } from '../pen';
import { chartOf, colourOf } from './chart';
import { barHeight, SMALLEST_DETAILED_ROW_PIXELS, widened } from './timetable';

export type AirportScene = Scene<Airport, Runway, undefined>;

/** Seen from above, with its nose to the right; 100 long. */
const PLANE = new Path2D(
  'M50 0Q48-8 32-8H14L-12-48H-24L-11-8H-31L-40-21H-50L-44 0L-50 21H-40L-31 8H-11L-24 48H-12L14 8H32Q48 8 50 0Z',
);
/** The share of a move in which the clock runs up to the start of its landing. */
const WAITING_SHARE = 0.35;
const MOST_PLANES_SHOWN_EARLY = 30;

const startsOf = memoByObject(
  (route: ArrayLike<number>, airport: Airport) => replay(rules, airport, route).state.starts,
);

/** The time on the clock, and how much of the landing under way is done. */
export function clockOf({ board, state, motion }: AirportScene): { now: number; landed: number } {
  const before = Math.max(state?.freeAt ?? 0, chartOf(board).from);
  if (!motion) return { now: before, landed: 0 };
  const start = motion.state.starts[motion.move];
  const waiting = start > before ? WAITING_SHARE : 0;
  if (motion.progress < waiting)
    return { now: mix(before, start, motion.progress / waiting), landed: 0 };
  const landed = (motion.progress - waiting) / (1 - waiting);
  return { now: mix(start, motion.state.freeAt, landed), landed };
}

/** A landing in its plane's row and on the runway, as far as `share` of it. */
function drawLanding(
  pen: Pen,
  airport: Airport,
  row: number,
  start: number,
  share: number,
  hasLabels = true,
): void {
  const chart = chartOf(airport);
  const { runway, trim } = chart;
  const fill = colourOf(pen.palette, row);
  const bar = widened(
    chart.bar(row, start, airport.planes[row].landing * share, barHeight(pen)),
    pen,
  );
  const gap = Math.min(pen.pixel, bar.width / 8);
  const slot = {
    x: bar.x + gap,
    y: runway.y + 0.16 * trim,
    width: bar.width - 2 * gap,
    height: 0.68 * trim,
  };
  pen.rects([bar, slot], { fill, radius: 0.08 });
  if (share < 1 || !hasLabels || pen.scale < SMALLEST_DETAILED_ROW_PIXELS) return;
  const style = { size: 0.28, fill: pen.palette.onColour, weight: 700 };
  const fits = (label: string): boolean => label.length * 0.15 + 0.08 < bar.width;
  if (fits(String(row + 1))) pen.text(String(row + 1), centreOf(slot), style);
  const span = `${start}–${start + airport.planes[row].landing}`;
  if (fits(span)) pen.text(span, centreOf(bar), { ...style, size: 0.24, weight: 600 });
}

export function drawLandings(pen: Pen, scene: AirportScene): void {
  const { board, state, motion, route, mode } = scene;
  const planned = route && mode !== 'play' ? startsOf(route, board) : [];
  pen.withOpacity(mode === 'watch' ? 0.22 : 1, () =>
    planned.forEach((start, row) => {
      if (start !== AIRBORNE && state?.starts[row] === AIRBORNE)
        drawLanding(pen, board, row, start, 1, mode === 'edit');
    }),
  );
  state?.starts.forEach(
    (start, row) => start !== AIRBORNE && drawLanding(pen, board, row, start, 1),
  );
  const { landed } = clockOf(scene);
  if (motion && landed > 0)
    drawLanding(pen, board, motion.move, motion.state.starts[motion.move], landed);
}

export function drawClock(pen: Pen, scene: AirportScene): void {
  const { palette, pixel } = pen;
  const chart = chartOf(scene.board);
  const { now } = clockOf(scene);
  const x = chart.x(now);
  pen.rect({ x: 0, y: 0, width: x, height: chart.rows }, { fill: faded(palette.route, 0.07) });
  const hand = [0, chart.runway.y + chart.runway.height].map((y) => ({ x, y }));
  pen.line(hand, { stroke: palette.route, width: 2 * pixel });
  const label = String(Math.round(now));
  const at = { x, y: -14 * pixel };
  pen.rect(around(at, (18 + 8 * label.length) * pixel, 21 * pixel), {
    fill: palette.route,
    radius: 10 * pixel,
  });
  pen.text(label, at, { size: 13 * pixel, fill: '#1d2330', weight: 700, mono: true });
}

function planePiece(row: number, at: Point, turn: number, size: number, isLost = false): Piece {
  const paint = (pen: Pen): void => {
    const { palette, pixel } = pen;
    const unit = Math.max(size, Math.min(12 * pixel, pen.visible.width / 40)) / 100;
    pen.shape(PLANE, ORIGIN, unit, { stroke: palette.surface, width: 9 * unit, turn });
    pen.shape(PLANE, ORIGIN, unit, { fill: isLost ? palette.red : colourOf(palette, row), turn });
  };
  return { key: `plane ${row}`, ...at, paint };
}

export function planesOf(scene: AirportScene): Piece[] {
  const { board, state, motion, played, mode } = scene;
  const chart = chartOf(board);
  const { now, landed } = clockOf(scene);
  const isRunning = mode !== 'edit' && (played > 0 || motion !== undefined);
  return board.planes.flatMap((plane, row) => {
    if (state && state.starts[row] !== AIRBORNE) return [];
    const y = row + 0.5;
    if (row === motion?.move && landed > 0) {
      const descent = ease(clamp(landed / 0.6, 0, 1));
      const at = { x: chart.x(now), y: mix(y, centreOf(chart.runway).y, descent) };
      const dive = Math.sin(descent * Math.PI) * 1.1;
      return [{ ...planePiece(row, at, dive, 0.8), opacity: clamp((1 - landed) * 8, 0, 1) }];
    }
    if (now > lastStart(plane))
      return [planePiece(row, { x: chart.x(lastStart(plane)), y }, Math.PI / 2, 0.62, true)];
    if (!isRunning || now < plane.arrival) {
      const approaching = planePiece(row, { x: chart.x(plane.arrival) - 0.52, y }, 0, 0.62);
      return chart.rows > MOST_PLANES_SHOWN_EARLY ? [] : [approaching];
    }
    const angle = (chart.x(now) - chart.x(plane.arrival)) * 3;
    const at = { x: chart.x(now) + 0.24 * Math.sin(angle), y: y - 0.2 * Math.cos(angle) };
    return [planePiece(row, at, angle, 0.62)];
  });
}
