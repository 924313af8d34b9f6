import type { Picture } from '../boards/board-view';
import { fitCamera, type Size } from '../boards/camera';
import { paintPicture } from '../boards/paint-picture';
import type { Palette } from '../boards/palette';
import { Pen } from '../boards/pen';
import type { Frame } from '../playback/film';

const MARGIN = 16;
const CAPTION_PIXELS = 28;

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

/** A canvas off screen, sized for one frame of a film, that paints any other. */
export class Easel {
  /** Of each board, without its caption. */
  private readonly size: Size;
  private readonly context: OffscreenCanvasRenderingContext2D;

  constructor(
    first: Frame,
    private readonly palette: Palette,
    room: Size,
    pixelRatio = 1,
  ) {
    this.size = sizeFor(first[0], room);
    const width = this.size.width * first.length;
    const height = this.size.height + (first[0].caption ? CAPTION_PIXELS : 0);
    const canvas = new OffscreenCanvas(width * pixelRatio, height * pixelRatio);
    // Kept in main memory, since every pixel is read back.
    this.context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    this.context.scale(pixelRatio, pixelRatio);
  }

  png(frame: Frame): Promise<Blob> {
    this.paint(frame);
    return this.context.canvas.convertToBlob({ type: 'image/png' });
  }

  pixels(frame: Frame): ImageData {
    this.paint(frame);
    const { width, height } = this.context.canvas;
    return this.context.getImageData(0, 0, width, height);
  }

  private paint(frame: Frame): void {
    const { context, palette, size } = this;
    context.fillStyle = palette.backdrop;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    frame.forEach((panel, index) => {
      context.save();
      context.translate(index * size.width, 0);
      const under = { x: size.width / 2, y: size.height + CAPTION_PIXELS / 3 };
      new Pen(context, palette, { x: 0, y: 0, ...size }, 1).text(panel.caption ?? '', under, {
        size: 15,
      });
      context.beginPath();
      context.rect(0, 0, size.width, size.height);
      context.clip();
      paintPicture(context, withoutHandles(panel), palette, size, MARGIN);
      context.restore();
    });
  }
}
