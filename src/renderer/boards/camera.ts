import type { BoardView } from './board-view';
import { around, centreOf, clamp, type Point, type Rect } from './geometry';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The point of the board in the middle of the stage, and the pixels to a board unit. */
export interface Camera extends Point {
  readonly scale: number;
}

const LARGEST_FIT = 84;

export function fitCamera(view: BoardView, area: Rect, size: Size, margin: number): Camera {
  const scale = Math.min(
    Math.max(1, size.width - 2 * margin) / area.width,
    Math.max(1, size.height - 2 * margin) / area.height,
    view.largestFit ?? LARGEST_FIT,
  );
  return { ...centreOf(area), scale };
}

export const visibleArea = (camera: Camera, { width, height }: Size): Rect =>
  around(camera, width / camera.scale, height / camera.scale);

/** Changes the scale while the point of the board stays where it is on screen. */
export function zoomAbout(camera: Camera, point: Point, scale: number): Camera {
  const ratio = camera.scale / scale;
  return {
    x: point.x + (camera.x - point.x) * ratio,
    y: point.y + (camera.y - point.y) * ratio,
    scale,
  };
}

/** Pans just far enough to have the point well inside the stage. */
export function keepInSight(camera: Camera, point: Point, size: Size): Camera {
  const reachX = (size.width * 0.4) / camera.scale;
  const reachY = (size.height * 0.4) / camera.scale;
  const x = clamp(camera.x, point.x - reachX, point.x + reachX);
  const y = clamp(camera.y, point.y - reachY, point.y + reachY);
  return x === camera.x && y === camera.y ? camera : { x, y, scale: camera.scale };
}
