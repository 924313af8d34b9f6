import { LINE_END } from '@core/puzzles/catch-that-cow/rules';
import type { Rect } from '../geometry';
import { multiplesBetween, roundStep } from '../kit/ticks';
import { faded } from '../palette';
import type { Pen } from '../pen';
import { figureSize, hasRoomForLabels } from './figures';

const TUFT = new Path2D('M0 0L-5-8M0 0V-11M0 0L5-8');
const DIGIT_PIXELS = 12;

/** The number line, with grass below it. Only the part in sight is drawn. */
export function drawMeadow(pen: Pen): void {
  const { palette, pixel, visible } = pen;
  const size = figureSize(pen);
  const margin = hasRoomForLabels(pen) ? 0.18 * size : 0;
  const left = Math.max(-0.75 * size, visible.x + margin);
  const right = Math.min(LINE_END + 0.75 * size, visible.x + visible.width - margin);
  if (right <= left) return;
  const depth = (hasRoomForLabels(pen) ? 2.4 : 1.8) * size;
  const grass = { x: left, y: 0, width: right - left, height: depth };
  pen.rect(grass, {
    fill: faded(palette.green, palette.isDark ? 0.13 : 0.15),
    radius: 0.14 * size,
  });

  const [from, to] = [Math.max(0, left + 1.5 * margin), Math.min(LINE_END, right - 1.5 * margin)];
  const labelStep = roundStep((String(Math.round(to)).length * DIGIT_PIXELS + 2) * pixel);
  const tickStep = [10, 5, 2, 1]
    .map((parts) => labelStep / parts)
    .find((step) => Number.isInteger(step) && step >= 8 * pixel);
  const tick = (x: number): Rect => {
    const height = (x % labelStep === 0 ? 0.13 : 0.07) * size;
    return { x: x - pixel / 2, y: 0, width: pixel, height };
  };
  pen.rects(multiplesBetween(from, to, tickStep ?? labelStep).map(tick), { fill: palette.inkSoft });
  const axis = [from, to].map((x) => ({ x, y: 0 }));
  pen.line(axis, { stroke: palette.solid, width: Math.max(pixel, 0.04 * size) });
  if (!hasRoomForLabels(pen)) return;

  for (const x of multiplesBetween(from, to, labelStep)) {
    pen.text(
      String(x),
      { x, y: 0.3 * size },
      { size: 12 * pixel, fill: palette.inkSoft, weight: 500 },
    );
  }
  const tuftStep = roundStep(55 * pixel);
  for (const x of multiplesBetween(from, to, tuftStep)) {
    const y = (1 + (((x / tuftStep) * 0.618) % 1) * 1.2) * size;
    pen.shape(TUFT, { x, y }, pixel, { stroke: faded(palette.green, 0.45), width: 1.6 * pixel });
  }
}
