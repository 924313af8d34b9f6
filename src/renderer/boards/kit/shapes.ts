import type { Grip, Pointer } from '../board-view';
import { around, contains, inset, type Point, type Rect } from '../geometry';
import type { Pen } from '../pen';

export const ORIGIN: Point = { x: 0, y: 0 };

/** The card that a board lies on. Its edge and shadow keep their size on screen. */
export function drawPlate(pen: Pen, area: Rect, fill = pen.palette.surface): void {
  const { palette, pixel } = pen;
  const margin = Math.min(8 * pixel, 0.14);
  const plate = inset(area, -margin);
  const radius = margin * 1.6;
  pen.withOpacity(0.5, () =>
    pen.rect({ ...plate, y: plate.y + margin / 3 }, { fill: palette.shadow, radius }),
  );
  pen.rect(plate, { fill, stroke: palette.line, radius });
}

/** A raised block, such as a tile, a card or a crate. */
export function drawBlock(pen: Pen, area: Rect, fill: string, radius: number): void {
  const lift = Math.min(area.width, area.height) * 0.055;
  pen.rect({ ...area, y: area.y + lift }, { fill: pen.palette.shadow, radius });
  pen.rect(area, { fill, radius });
}

const HANDLE_PIXELS = 18;

/** Just off the corner, so that it never covers the last cell. */
const handleCentre = ({ x, y, width, height }: Rect, pixel: number): Point => ({
  x: x + width + (HANDLE_PIXELS / 2) * pixel,
  y: y + height + (HANDLE_PIXELS / 2) * pixel,
});

export function drawResizeHandle(pen: Pen, area: Rect): void {
  const { palette, pixel } = pen;
  const { x, y } = handleCentre(area, pixel);
  pen.circle({ x, y }, (HANDLE_PIXELS / 2) * pixel, { fill: palette.accent });
  const at = (across: number, down: number): Point => ({
    x: x + across * pixel,
    y: y + down * pixel,
  });
  const style = { stroke: palette.onColour, width: 1.6 * pixel };
  pen.line([at(-3.5, 0.5), at(-3.5, -3.5), at(0.5, -3.5)], style);
  pen.line([at(3.5, -0.5), at(3.5, 3.5), at(-0.5, 3.5)], style);
}

/** The grip of the handle that `drawResizeHandle` draws, if the pointer is on it. */
export function resizeGrip<Board>(
  area: Rect,
  pointer: Pointer,
  resized: (rows: number, columns: number) => Board,
): Grip<Board> | undefined {
  const handle = around(handleCentre(area, pointer.pixel), (HANDLE_PIXELS + 6) * pointer.pixel);
  if (!contains(handle, pointer) || contains(area, pointer)) return undefined;
  return {
    kind: 'resize',
    area: handle,
    moveTo: ({ x, y }) =>
      resized(Math.round(area.height + y - pointer.y), Math.round(area.width + x - pointer.x)),
  };
}
