import { heightOf, widthOf, type Grid } from '@core/grid/grid';
import type { Palette } from '../palette';
import type { Pen } from '../pen';

/** Below this many pixels a cell, a grid is drawn as a picture with one dot for each cell. */
export const SMALLEST_DRAWN_CELL_PIXELS = 11;

interface Sheet {
  readonly canvas: OffscreenCanvasRenderingContext2D;
  readonly palette: Palette;
  rows: readonly string[];
}

/** `#rrggbb` or `#rrggbbaa` as the 32 bits of a dot. */
export function packed(colour: string): number {
  const channels = [1, 3, 5, 7].map((start) => parseInt(`${colour}ff`.slice(start, start + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels).buffer)[0];
}

/** A canvas with one dot for each cell. */
export function newSheet(grid: Grid): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(widthOf(grid), heightOf(grid));
  return canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
}

export function drawSheet(pen: Pen, { canvas }: OffscreenCanvasRenderingContext2D): void {
  pen.canvas.imageSmoothingEnabled = pen.scale < 1;
  pen.image(canvas, { x: 0, y: 0, width: canvas.width, height: canvas.height });
}

/**
 * Makes a painter for grids too dense to draw cell by cell. It repaints only rows that changed.
 * `parity` is that of row + column, for colours that depend on it.
 */
export function gridPixels(
  colours: (palette: Palette, parity: number) => Record<string, string>,
): (pen: Pen, grid: Grid) => void {
  let sheet: Sheet | undefined;

  return (pen, grid) => {
    const [width, height] = [widthOf(grid), heightOf(grid)];
    if (
      sheet?.palette !== pen.palette ||
      sheet.rows.length !== height ||
      sheet.rows[0].length !== width
    ) {
      sheet = { canvas: newSheet(grid), palette: pen.palette, rows: [] };
    }
    const { canvas, rows: painted } = sheet;
    const first = grid.rows.findIndex((row, index) => row !== painted[index]);
    if (first >= 0) {
      const last = grid.rows.findLastIndex((row, index) => row !== painted[index]);
      const dotOf = new Uint32Array(256);
      for (const parity of [0, 1]) {
        for (const [symbol, colour] of Object.entries(colours(pen.palette, parity)))
          dotOf[2 * symbol.charCodeAt(0) + parity] = packed(colour);
      }
      const image = new ImageData(width, last - first + 1);
      const dots = new Uint32Array(image.data.buffer);
      for (let y = first, dot = 0; y <= last; y++) {
        const row = grid.rows[y];
        for (let x = 0; x < width; x++) dots[dot++] = dotOf[2 * row.charCodeAt(x) + ((x + y) & 1)];
      }
      canvas.putImageData(image, 0, first);
    }
    sheet.rows = grid.rows;
    drawSheet(pen, canvas);
  };
}
