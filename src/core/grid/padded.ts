import { heightOf, widthOf, type Grid } from './grid';

/**
 * A grid as one byte a cell inside a frame of zeros, so that a search steps by adding an offset
 * and needs no bounds check. An index into these bytes is a spot. One instance serves many grids.
 */
export class PaddedGrid {
  readonly bytes: Uint8Array;
  /** The offset of one step in each direction. */
  readonly steps = Int32Array.of(0, 0, -1, 1);
  /** How many of the bytes the loaded grid takes. */
  spots = 0;

  private readonly byteOfSymbol = new Uint8Array(128);
  private width = 0;

  /** A symbol that `meanings` leaves out reads as zero, like the frame. */
  constructor(longestSide: number, meanings: Readonly<Record<string, number>>) {
    this.bytes = new Uint8Array(mostSpots(longestSide));
    for (const [symbol, byte] of Object.entries(meanings)) {
      this.byteOfSymbol[symbol.charCodeAt(0)] = byte;
    }
  }

  load(grid: Grid): void {
    const { bytes, byteOfSymbol } = this;
    const width = (this.width = widthOf(grid));
    const stride = width + 2;
    this.spots = (heightOf(grid) + 2) * stride;
    this.steps[0] = -stride;
    this.steps[1] = stride;
    bytes.fill(0, 0, this.spots);
    let first = stride + 1;
    for (const row of grid.rows) {
      for (let column = 0; column < width; column++) {
        bytes[first + column] = byteOfSymbol[row.charCodeAt(column)];
      }
      first += stride;
    }
  }

  spotOf(cell: number): number {
    return cell + 2 * Math.floor(cell / this.width) + this.width + 3;
  }
}

export function mostSpots(longestSide: number): number {
  return (longestSide + 2) ** 2;
}
