import { GIFEncoder, nearestColorIndex, quantize, type Colour } from 'gifenc';

/** The palette's last entry: the pixel stays as the frame before left it. */
const UNCHANGED = 255;
const KEEP_LAST_FRAME = 1;
/** A prime, so that the pixels taken do not line up with a board's columns. */
const SAMPLE_STRIDE = 7;

const pixelsOf = ({ data }: ImageData): Uint32Array => new Uint32Array(data.buffer);

/**
 * Writes a GIF frame by frame. All frames share one palette, so nothing flickers, and each holds
 * only the pixels that changed, which keeps the file small.
 */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  private readonly samples: number[] = [];
  private readonly indexByPixel = new Map<number, number>();
  private colours: Colour[] = [];
  private previous?: Uint32Array;

  /** Lets a frame have a say in the palette. Comes before the first `write`. */
  sample(frame: ImageData): void {
    const pixels = pixelsOf(frame);
    for (let at = 0; at < pixels.length; at += SAMPLE_STRIDE) this.samples.push(pixels[at]);
  }

  write(frame: ImageData, delay: number): void {
    const { previous } = this;
    const palette = previous ? undefined : this.choosePalette();
    const pixels = pixelsOf(frame);
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      if (!previous || pixels[at] !== previous[at]) indices[at] = this.indexOf(pixels[at]);
    }
    this.previous = pixels;
    this.encoder.writeFrame(indices, frame.width, frame.height, {
      palette,
      delay,
      transparent: !!previous,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
    });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.encoder.finish();
    return this.encoder.bytes();
  }

  /** Padded to its full length, so that it reaches the entry for unchanged pixels. */
  private choosePalette(): Colour[] {
    this.colours = quantize(new Uint8Array(new Uint32Array(this.samples).buffer), UNCHANGED);
    return Array.from({ length: UNCHANGED + 1 }, (_, index) => this.colours[index] ?? [0, 0, 0]);
  }

  /** gifenc's own lookup rounds colours first, which leaves faint trails behind moving pieces. */
  private indexOf(pixel: number): number {
    const rgb = pixel & 0xffffff;
    let index = this.indexByPixel.get(rgb);
    if (index === undefined) {
      index = nearestColorIndex(this.colours, [rgb & 0xff, (rgb >> 8) & 0xff, rgb >> 16]);
      this.indexByPixel.set(rgb, index);
    }
    return index;
  }
}
