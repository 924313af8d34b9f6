import {
  ALL_CELLS,
  CELLS,
  countSets,
  lowestBit,
  rankSets,
  regionAround,
  sizeOf,
} from './cell-sets';

/**
 * A frame is a set of cells that a pattern's tiles occupy, with one of the regions into which they
 * cut the other cells. The blank moves freely within a region, so its cell there does not matter.
 */
export class Frames {
  readonly cells: number[] = [];
  readonly regions: number[] = [];
  /** By the rank of a set. Its frames end where those of the next set begin. */
  readonly firstOfSet: number[] = [];
  readonly setRanks = rankSets();
  private readonly byBlank: Int32Array;

  constructor(tileCount: number) {
    this.byBlank = new Int32Array(countSets(tileCount) * CELLS);
    for (let cells = 0; cells <= ALL_CELLS; cells++) {
      if (sizeOf(cells) === tileCount) this.addSet(cells);
    }
    this.firstOfSet.push(this.count);
  }

  get count(): number {
    return this.cells.length;
  }

  find(cells: number, blank: number): number {
    return this.byBlank[this.setRanks[cells] * CELLS + blank];
  }

  private addSet(cells: number): void {
    this.firstOfSet.push(this.count);
    for (let free = ALL_CELLS ^ cells; free !== 0;) {
      const region = regionAround(lowestBit(free), free);
      for (let rest = region; rest !== 0; rest &= rest - 1) {
        this.byBlank[this.setRanks[cells] * CELLS + lowestBit(rest)] = this.count;
      }
      this.cells.push(cells);
      this.regions.push(region);
      free ^= region;
    }
  }
}
