import type { Picture } from '../boards/board-view';
import { fitCamera, type Size } from '../boards/camera';
import { paintPicture } from '../boards/paint-picture';
import type { Palette } from '../boards/palette';

const MARGIN = 16;

/** An exported board keeps the editor's route, but has no use for the handles in its ground. */
function withoutHandles(picture: Picture): Picture {
  const { view, scene } = picture;
  if (scene.mode !== 'edit') return picture;
  return {
    ...picture,
    view: { ...view, ground: (pen, board) => view.ground(pen, board, 'watch') },
  };
}

/** The room, cut down to the board's own shape. */
function sizeFor({ view, scene }: Picture, room: Size): Size {
  const bounds = view.bounds(scene);
  const { scale } = fitCamera(view, bounds, room, MARGIN);
  return {
    width: Math.round(bounds.width * scale + 2 * MARGIN),
    height: Math.round(bounds.height * scale + 2 * MARGIN),
  };
}

/** A canvas off screen, sized for one board, that paints any of its pictures. */
export class Easel {
  private readonly size: Size;
  private readonly context: OffscreenCanvasRenderingContext2D;

  constructor(
    first: Picture,
    private readonly palette: Palette,
    room: Size,
    pixelRatio = 1,
  ) {
    this.size = sizeFor(first, room);
    const canvas = new OffscreenCanvas(this.size.width * pixelRatio, this.size.height * pixelRatio);
    // Kept in main memory, since every pixel is read back.
    this.context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    this.context.scale(pixelRatio, pixelRatio);
  }

  png(picture: Picture): Promise<Blob> {
    this.paint(picture);
    return this.context.canvas.convertToBlob({ type: 'image/png' });
  }

  pixels(picture: Picture): ImageData {
    this.paint(picture);
    const { width, height } = this.context.canvas;
    return this.context.getImageData(0, 0, width, height);
  }

  private paint(picture: Picture): void {
    const { context, palette, size } = this;
    context.fillStyle = palette.backdrop;
    context.fillRect(0, 0, size.width, size.height);
    paintPicture(context, withoutHandles(picture), palette, size, MARGIN);
  }
}
