import { heightOf, widthOf, type Grid } from '@core/grid/grid';
import type { Palette } from '../palette';
import type { Pen } from '../pen';
import { gridArea } from './grid';

/** Below this many pixels a cell, a grid is drawn as a picture with one dot for each cell. */
export const SMALLEST_DRAWN_CELL_PIXELS = 11;

interface Sheet {
  readonly canvas: OffscreenCanvasRenderingContext2D;
  readonly palette: Palette;
  rows: readonly string[];
}

/** `#rrggbb` as the 32 bits of an opaque dot. */
function packed(colour: string): number {
  const channels = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

/** Makes a painter for grids too dense to draw cell by cell. It repaints only rows that changed. */
export function gridPixels(
  colours: (palette: Palette) => Record<string, string>,
): (pen: Pen, grid: Grid) => void {
  let sheet: Sheet | undefined;

  return (pen, grid) => {
    const [width, height] = [widthOf(grid), heightOf(grid)];
    if (
      sheet?.palette !== pen.palette ||
      sheet.rows.length !== height ||
      sheet.rows[0].length !== width
    ) {
      const canvas = new OffscreenCanvas(width, height).getContext(
        '2d',
      ) as OffscreenCanvasRenderingContext2D;
      sheet = { canvas, palette: pen.palette, rows: [] };
    }
    const { canvas, rows: painted } = sheet;
    const first = grid.rows.findIndex((row, index) => row !== painted[index]);
    if (first >= 0) {
      const last = grid.rows.findLastIndex((row, index) => row !== painted[index]);
      const dotOf = new Uint32Array(128);
      for (const [symbol, colour] of Object.entries(colours(pen.palette)))
        dotOf[symbol.charCodeAt(0)] = packed(colour);
      const image = new ImageData(width, last - first + 1);
      const dots = new Uint32Array(image.data.buffer);
      for (let y = first, dot = 0; y <= last; y++) {
        const row = grid.rows[y];
        for (let x = 0; x < width; x++) dots[dot++] = dotOf[row.charCodeAt(x)];
      }
      canvas.putImageData(image, 0, first);
    }
    sheet.rows = grid.rows;
    pen.canvas.imageSmoothingEnabled = pen.scale < 1;
    pen.image(canvas.canvas, gridArea(grid));
  };
}
