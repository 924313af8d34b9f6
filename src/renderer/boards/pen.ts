import type { Point, Rect } from './geometry';
import type { Palette } from './palette';

export interface Style {
  readonly fill?: string;
  readonly stroke?: string;
  /** Of the stroke, in board units; one pixel by default. */
  readonly width?: number;
  /** Of a rectangle's corners. */
  readonly radius?: number;
  readonly dash?: readonly number[];
}

export interface TextStyle {
  /** In board units. */
  readonly size: number;
  readonly fill?: string;
  readonly weight?: number;
  readonly align?: CanvasTextAlign;
  readonly mono?: boolean;
}

export type Canvas = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const SANS = '"Inter Variable", "Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", sans-serif';
const MONO = '"JetBrains Mono Variable", monospace';
const SMALLEST_TEXT_PIXELS = 4;

/**
 * Draws in board units. It turns them into pixels itself, because a canvas transform has too few
 * digits for a number line that is a million long.
 */
export class Pen {
  /** The length of one screen pixel in board units, for things that keep their size on screen. */
  readonly pixel: number;

  constructor(
    readonly canvas: Canvas,
    readonly palette: Palette,
    /** The part of the board that can be seen; draw nothing far outside it. */
    readonly visible: Rect,
    /** Pixels to a board unit. */
    readonly scale: number,
    /** The point of the board at the canvas's origin. */
    private readonly origin: Point = visible,
  ) {
    this.pixel = 1 / scale;
  }

  /** A pen whose origin is at the canvas's, for a piece that was moved into place. */
  forPieceAt({ x, y }: Point): Pen {
    const visible = { ...this.visible, x: this.visible.x - x, y: this.visible.y - y };
    return new Pen(this.canvas, this.palette, visible, this.scale, { x: 0, y: 0 });
  }

  x(x: number): number {
    return (x - this.origin.x) * this.scale;
  }

  y(y: number): number {
    return (y - this.origin.y) * this.scale;
  }

  rect(area: Rect, style: Style): void {
    this.rects([area], style);
  }

  /** Many rectangles in one stroke of the brush, which is far quicker than one by one. */
  rects(areas: Iterable<Rect>, style: Style): void {
    const { canvas, scale } = this;
    const radius = (style.radius ?? 0) * scale;
    canvas.beginPath();
    for (const { x, y, width, height } of areas) {
      if (radius < 1) canvas.rect(this.x(x), this.y(y), width * scale, height * scale);
      else canvas.roundRect(this.x(x), this.y(y), width * scale, height * scale, radius);
    }
    this.finish(style);
  }

  circle(centre: Point, radius: number, style: Style): void {
    this.canvas.beginPath();
    this.canvas.arc(
      this.x(centre.x),
      this.y(centre.y),
      Math.max(0, radius) * this.scale,
      0,
      2 * Math.PI,
    );
    this.finish(style);
  }

  /** A line through the points; with a fill, a polygon. */
  line(points: Iterable<Point>, style: Style): void {
    this.canvas.beginPath();
    for (const { x, y } of points) this.canvas.lineTo(this.x(x), this.y(y));
    if (style.fill) this.canvas.closePath();
    this.finish(style);
  }

  curve(from: Point, control: Point, to: Point, style: Style): void {
    this.canvas.beginPath();
    this.canvas.moveTo(this.x(from.x), this.y(from.y));
    this.canvas.quadraticCurveTo(this.x(control.x), this.y(control.y), this.x(to.x), this.y(to.y));
    this.finish(style);
  }

  /** An SVG path whose origin goes to `at`, and each of whose units is `unit` board units. */
  shape(path: Path2D, at: Point, unit: number, style: Style & { readonly turn?: number }): void {
    const { canvas } = this;
    canvas.save();
    canvas.translate(this.x(at.x), this.y(at.y));
    canvas.rotate(style.turn ?? 0);
    canvas.scale(unit * this.scale, unit * this.scale);
    this.finish(style, 1 / unit, path);
    canvas.restore();
  }

  /** Centred on the point unless aligned otherwise. Text too small to read is left out. */
  text(
    text: string,
    at: Point,
    { size, fill, weight = 600, align = 'center', mono }: TextStyle,
  ): void {
    const pixels = Math.round(size * this.scale * 2) / 2;
    if (pixels < SMALLEST_TEXT_PIXELS) return;
    const { canvas } = this;
    canvas.font = `${weight} ${pixels}px ${mono ? MONO : SANS}`;
    canvas.textAlign = align;
    canvas.textBaseline = 'alphabetic';
    canvas.fillStyle = fill ?? this.palette.ink;
    canvas.fillText(text, this.x(at.x), this.y(at.y) + pixels * 0.365);
  }

  image(source: CanvasImageSource, { x, y, width, height }: Rect): void {
    this.canvas.drawImage(source, this.x(x), this.y(y), width * this.scale, height * this.scale);
  }

  /** Draws with everything made more transparent. */
  withOpacity(opacity: number, draw: () => void): void {
    const before = this.canvas.globalAlpha;
    this.canvas.globalAlpha = before * opacity;
    draw();
    this.canvas.globalAlpha = before;
  }

  private finish(
    { fill, stroke, width, dash = [] }: Style,
    scale = this.scale,
    path?: Path2D,
  ): void {
    const { canvas } = this;
    if (fill) {
      canvas.fillStyle = fill;
      if (path) canvas.fill(path);
      else canvas.fill();
    }
    if (!stroke) return;
    canvas.strokeStyle = stroke;
    canvas.lineWidth = (width ?? this.pixel) * scale;
    canvas.lineCap = canvas.lineJoin = 'round';
    canvas.setLineDash(dash.map((length) => length * scale));
    if (path) canvas.stroke(path);
    else canvas.stroke();
  }
}
