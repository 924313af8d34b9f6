import { lastStart, type Airport } from '@core/puzzles/plane-landing/rules';
import type { Scene } from '../board-view';
import { centreOf, inset, type Rect } from '../geometry';
import { drawPlate } from '../kit/shapes';
import { multiplesBetween, roundStep } from '../kit/ticks';
import { faded } from '../palette';
import type { Pen } from '../pen';
import { BAR_HEIGHT, chartOf, colourOf, type Chart } from './chart';
import { handlesOf } from './editor';

/** Below this a row is too thin for numbers and handles. */
export const SMALLEST_DETAILED_ROW_PIXELS = 16;
const THIN_ROW_PIXELS = 8;
const CROSS = new Path2D('M-1-1L1 1M-1 1L1-1');
const MARKER = new Path2D('M-1-1H1V0L0 1L-1 0Z');

function visibleRows({ visible }: Pen, { rows }: Chart): number[] {
  return multiplesBetween(
    Math.max(0, visible.y - 1),
    Math.min(rows - 1, visible.y + visible.height),
    1,
  );
}

/** Thin rows have no room for gaps between them. */
export const barHeight = ({ scale }: Pen): number => (scale < THIN_ROW_PIXELS ? 1 : BAR_HEIGHT);

/** A landing that takes no time still shows. */
export const widened = (area: Rect, pen: Pen): Rect => ({
  ...area,
  width: Math.max(area.width, 2 * pen.pixel),
});

function drawRuler(pen: Pen, chart: Chart): void {
  const { palette, pixel, visible } = pen;
  const timeAt = (x: number): number => chart.from + x * chart.timePerUnit;
  const step = roundStep((String(chart.until).length * 8 + 28) * pixel * chart.timePerUnit);
  const from = Math.max(chart.from, timeAt(visible.x));
  const times = multiplesBetween(
    from,
    Math.min(chart.until, timeAt(visible.x + visible.width)),
    step,
  );
  const lines = times.map((time) => ({
    x: chart.x(time) - pixel / 2,
    y: 0,
    width: pixel,
    height: chart.runway.y,
  }));
  pen.rects(lines, { fill: palette.line });
  // The times stay in sight when the top of the chart is not.
  const y = Math.min(chart.rows, Math.max(-14 * pixel, visible.y + 10 * pixel));
  for (const time of times) {
    pen.text(
      String(time),
      { x: chart.x(time), y },
      { size: 12 * pixel, fill: palette.inkSoft, weight: 500 },
    );
  }
}

function drawRunway(pen: Pen, { runway, trim }: Chart): void {
  const tarmac = { ...runway, x: -0.2 * trim, width: runway.width + 0.4 * trim };
  pen.rect(tarmac, {
    fill: pen.palette.isDark ? pen.palette.backdrop : pen.palette.solidEdge,
    radius: 0.14 * trim,
  });
  const middle = [0.2 * trim, runway.width].map((x) => ({ x, y: centreOf(runway).y }));
  pen.line(middle, { stroke: '#ffffff88', width: 0.04 * trim, dash: [0.35 * trim, 0.3 * trim] });
}

/** The window in which the landing may start, then the landing at its latest. */
function drawBar(pen: Pen, airport: Airport, row: number, hasLabels: boolean): void {
  const chart = chartOf(airport);
  const plane = airport.planes[row];
  const colour = colourOf(pen.palette, row);
  const height = hasLabels ? barHeight(pen) : 0.7;
  const isDetailed = hasLabels && pen.scale >= SMALLEST_DETAILED_ROW_PIXELS;
  const window = widened(chart.bar(row, plane.arrival, plane.fuel, height), pen);
  const latest = widened(chart.bar(row, lastStart(plane), plane.landing, height), pen);
  pen.rect(window, { fill: faded(colour, isDetailed ? 0.28 : 0.4), radius: 0.08 });
  const outline = isDetailed && { stroke: colour, width: 1.2 * pen.pixel, dash: [0.08, 0.08] };
  pen.rect(latest, {
    fill: faded(colour, isDetailed ? 0.07 : hasLabels ? 0.2 : 1),
    radius: 0.08,
    ...outline,
  });
  if (!isDetailed) return;
  // The number stays in sight when the left of the chart is not.
  const badge = { x: Math.max(centreOf(chart.badge(row)).x, pen.visible.x + 0.45), y: row + 0.5 };
  pen.circle(badge, 0.28, { fill: colour });
  pen.text(String(row + 1), badge, {
    size: row < 99 ? 0.3 : 0.24,
    fill: pen.palette.onColour,
    weight: 700,
  });
}

export function drawHandles(pen: Pen, airport: Airport): void {
  if (pen.scale < SMALLEST_DETAILED_ROW_PIXELS) return;
  const { palette, pixel } = pen;
  for (const row of visibleRows(pen, chartOf(airport))) {
    const style = { fill: palette.surface, stroke: colourOf(palette, row), width: 2 * pixel };
    for (const { part, area } of handlesOf(airport, row)) {
      const at = centreOf(area);
      if (part === 'remove')
        pen.shape(CROSS, at, 0.08, { stroke: palette.inkSoft, width: 1.5 * pixel });
      else if (part === 'lastStart') pen.shape(MARKER, at, 0.1, style);
      else if (part !== 'whole') pen.circle(at, 0.1, style);
    }
  }
}

export function drawTimetable(pen: Pen, airport: Airport, mode: Scene['mode']): void {
  const chart = chartOf(airport);
  const hasLabels = mode !== 'picture';
  drawPlate(pen, inset(chart.bounds(mode), 0.05));
  if (hasLabels) drawRuler(pen, chart);
  drawRunway(pen, chart);
  for (const row of visibleRows(pen, chart)) drawBar(pen, airport, row, hasLabels);
}
