import { lastEnd, type Airport } from '@core/puzzles/plane-landing/rules';
import type { Scene } from '../board-view';
import { around, type Rect } from '../geometry';
import { memoByObject } from '../kit/memo';
import { roundStep } from '../kit/ticks';
import type { Palette } from '../palette';

const NARROWEST = 11;
/** Few and far apart, so that dragging a plane seldom changes the scale. */
const SPANS = [1, 1.5, 2, 3, 4, 6, 8, 10];
const HUES = ['blue', 'teal', 'violet', 'pink', 'green', 'amber'] as const;

export const BAR_HEIGHT = 0.5;

/** Where things lie: time runs across from x = 0, and each plane has a row one unit high. */
export class Chart {
  readonly from: number;
  readonly until: number;
  readonly rows: number;
  /** The size of the ruler and the runway, which grow with the chart to stay readable. */
  readonly trim: number;
  readonly width: number;
  readonly runway: Rect;

  constructor({ planes }: Airport) {
    const first = Math.min(...planes.map(({ arrival }) => arrival));
    const last = Math.max(...planes.map(lastEnd));
    const step = roundStep(Math.max(10, last - first) / 2);
    this.from = first > last / 2 ? Math.floor(first / step) * step : 0;
    const needed = Math.max(10, last - this.from);
    const power = 10 ** Math.floor(Math.log10(needed));
    this.until = this.from + power * (SPANS.find((span) => span * power >= needed) ?? 10);
    this.rows = planes.length;
    this.trim = Math.max(1, this.rows / NARROWEST);
    this.width = NARROWEST * this.trim;
    this.runway = { x: 0, y: this.rows + 0.3 * this.trim, width: this.width, height: this.trim };
  }

  get timePerUnit(): number {
    return (this.until - this.from) / this.width;
  }

  x(time: number): number {
    return (time - this.from) / this.timePerUnit;
  }

  /** A stretch of time in a plane's row. */
  bar(row: number, from: number, length: number, height = BAR_HEIGHT): Rect {
    return { x: this.x(from), y: row + (1 - height) / 2, width: length / this.timePerUnit, height };
  }

  bounds(mode: Scene['mode']): Rect {
    const { trim, width, runway } = this;
    const [left, top, right] = mode === 'picture' ? [1, 0.1, 0.3] : [1.9, 0.85, 0.9];
    const bottom = runway.y + runway.height + 0.3 * trim;
    return {
      x: -left * trim,
      y: -top * trim,
      width: width + (left + right) * trim,
      height: bottom + top * trim,
    };
  }

  badge(row: number): Rect {
    return around({ x: -1.35, y: row + 0.5 }, 0.86);
  }

  removeButton(row: number): Rect {
    return around({ x: this.width + 0.55, y: row + 0.5 }, 0.5);
  }

  rowAt(y: number): number | undefined {
    return y >= 0 && y < this.rows ? Math.floor(y) : undefined;
  }
}

export const chartOf = memoByObject((airport: Airport) => new Chart(airport));

export const colourOf = (palette: Palette, row: number): string => palette[HUES[row % HUES.length]];
