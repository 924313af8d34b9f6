import type { Layout } from '@core/search/trace/layout';
import type { Size } from '../../../boards/camera';
import { clamp, type Point } from '../../../boards/geometry';

/** The part of the tree in sight. Its centre is a share of the whole tree's width and height. */
export interface Viewport extends Point {
  readonly zoom: number;
}

export const WHOLE: Viewport = { x: 0.5, y: 0.5, zoom: 1 };

const MARGIN = 12;
const TALLEST_ROW = 40;
const WIDEST_LEAF = 72;

/** Turns a layout into pixels. Each direction stops growing once its nodes stand well apart. */
export class Projection {
  /** Of the whole tree, in pixels. */
  readonly width: number;
  readonly height: number;
  readonly rowHeight: number;
  readonly leafWidth: number;
  /** The viewport asked for, kept within the tree. */
  readonly viewport: Viewport;
  private readonly origin: Point;

  constructor(
    readonly layout: Layout,
    readonly size: Size,
    wanted: Viewport,
  ) {
    const room = {
      x: Math.max(1, size.width - 2 * MARGIN),
      y: Math.max(1, size.height - 2 * MARGIN),
    };
    const largest = { x: layout.leaves * WIDEST_LEAF, y: layout.rows * TALLEST_ROW };
    const zoom = clamp(wanted.zoom, 1, Math.max(1, largest.x / room.x, largest.y / room.y));
    this.width = Math.min(room.x * zoom, largest.x);
    this.height = Math.min(room.y * zoom, largest.y);
    this.leafWidth = this.width / layout.leaves;
    this.rowHeight = this.height / layout.rows;

    const within = (centre: number, shown: number): number =>
      shown >= 1 ? 0.5 : clamp(centre, shown / 2, 1 - shown / 2);
    const x = within(wanted.x, room.x / this.width);
    const y = within(wanted.y, room.y / this.height);
    this.viewport = { x, y, zoom };
    this.origin = { x: size.width / 2 - x * this.width, y: size.height / 2 - y * this.height };
  }

  x(node: number): number {
    return this.origin.x + this.layout.x[node - this.layout.first] * this.width;
  }

  y(node: number): number {
    return this.origin.y + (this.layout.row[node - this.layout.first] + 0.5) * this.rowHeight;
  }

  pannedBy(across: number, down: number): Viewport {
    const { x, y, zoom } = this.viewport;
    return { x: x - across / this.width, y: y - down / this.height, zoom };
  }

  /** Zooms while the tree stays where it is under the point. */
  zoomedAbout(point: Point, factor: number): Viewport {
    const { layout, size, viewport } = this;
    const next = new Projection(layout, size, { ...viewport, zoom: viewport.zoom * factor });
    return {
      x: viewport.x + (point.x - size.width / 2) * (1 / this.width - 1 / next.width),
      y: viewport.y + (point.y - size.height / 2) * (1 / this.height - 1 / next.height),
      zoom: next.viewport.zoom,
    };
  }

  /** A viewport centred on the node, if it is out of sight. */
  revealing(node: number): Viewport | undefined {
    const { width, height } = this.size;
    const [x, y] = [this.x(node), this.y(node)];
    const isInSight = x >= 0 && x <= width && y >= 0 && y <= height;
    return isInSight ? undefined : this.pannedBy(width / 2 - x, height / 2 - y);
  }
}
