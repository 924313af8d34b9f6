import { heightOf, widthOf, type Grid } from '../../grid/grid';

export const EMPTY = '*';
export const EMPTY_CODE = EMPTY.charCodeAt(0);

/** The bits from `a` to `b`, both included, in either order. */
const span = (a: number, b: number): number => (2 << Math.max(a, b)) - (1 << Math.min(a, b));

/** The run of free places around `place` in a line of `length`, with `place` itself. */
function reach(line: number, place: number, length: number): number {
  const after = (line | (1 << length)) & (-2 << place);
  const before = line & ((1 << place) - 1);
  return (after & -after) - (1 << (32 - Math.clz32(before)));
}

/** The lines among `candidates` that are free from place `a` to place `b`. */
function freeLines(lines: readonly number[], candidates: number, a: number, b: number): number {
  // The reach of each card covers the two ends, so only what lies between them is left to test.
  const between = span(a, b) & ~(1 << a) & ~(1 << b);
  let free = 0;
  for (let rest = candidates; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    if ((lines[31 - Math.clz32(bit)] & between) === 0) free |= bit;
  }
  return free;
}

/**
 * Which cells hold cards, as a bit mask for each row and each column, and so which can be linked.
 * Every link is a middle segment along some row or column, with a leg from each card to it;
 * a straight link or one with a single turn has legs of no length.
 */
export class Links {
  readonly height: number;
  readonly width: number;
  private readonly rows: number[];
  private readonly columns: number[];

  constructor(grid: Grid) {
    this.height = heightOf(grid);
    this.width = widthOf(grid);
    const rows = (this.rows = new Array<number>(this.height));
    const columns = (this.columns = new Array<number>(this.width));
    for (let column = 0; column < columns.length; column++) columns[column] = 0;
    for (let row = 0; row < rows.length; row++) {
      const text = grid.rows[row];
      rows[row] = 0;
      for (let column = 0; column < columns.length; column++) {
        const card = Number(text.charCodeAt(column) !== EMPTY_CODE);
        rows[row] |= card << column;
        columns[column] |= card << row;
      }
    }
  }

  /** Takes a card away, or puts it back. */
  toggle(cell: number): void {
    const row = (cell / this.width) | 0;
    const column = cell - row * this.width;
    this.rows[row] ^= 1 << column;
    this.columns[column] ^= 1 << row;
  }

  /** Whether a card has no empty cell beside it, so that only a neighbour can be linked to it. */
  isEnclosed(cell: number): boolean {
    const { width, height } = this;
    const row = (cell / width) | 0;
    const column = cell - row * width;
    return (
      reach(this.rows[row], column, width) === 1 << column &&
      reach(this.columns[column], row, height) === 1 << row
    );
  }

  joins(a: number, b: number): boolean {
    return this.middleRows(a, b) !== 0 || this.middleColumns(a, b) !== 0;
  }

  /** The cells at which a shortest link starts, turns and ends; of those, one with fewest turns. */
  corners(a: number, b: number): number[] | undefined {
    const { width } = this;
    const routes: number[][] = [];
    const [rows, columns] = [this.middleRows(a, b), this.middleColumns(a, b)];
    for (let line = 0; line < Math.max(this.height, width); line++) {
      const onRow = (cell: number): number => line * width + (cell % width);
      const onColumn = (cell: number): number => cell - (cell % width) + line;
      if ((rows >> line) & 1) routes.push([...new Set([a, onRow(a), onRow(b), b])]);
      if ((columns >> line) & 1) routes.push([...new Set([a, onColumn(a), onColumn(b), b])]);
    }
    return routes.sort((x, y) => this.lengthOf(x) - this.lengthOf(y) || x.length - y.length).at(0);
  }

  private middleRows(a: number, b: number): number {
    const { width, height, columns } = this;
    const rowA = (a / width) | 0;
    const rowB = (b / width) | 0;
    const columnA = a - rowA * width;
    const columnB = b - rowB * width;
    const shared = reach(columns[columnA], rowA, height) & reach(columns[columnB], rowB, height);
    return freeLines(this.rows, shared, columnA, columnB);
  }

  private middleColumns(a: number, b: number): number {
    const { width, rows } = this;
    const rowA = (a / width) | 0;
    const rowB = (b / width) | 0;
    const columnA = a - rowA * width;
    const columnB = b - rowB * width;
    const shared = reach(rows[rowA], columnA, width) & reach(rows[rowB], columnB, width);
    return freeLines(this.columns, shared, rowA, rowB);
  }

  private lengthOf(corners: number[]): number {
    const { width } = this;
    const distance = (a: number, b: number): number =>
      Math.abs(Math.floor(a / width) - Math.floor(b / width)) + Math.abs((a % width) - (b % width));
    return corners.slice(1).reduce((sum, cell, index) => sum + distance(corners[index], cell), 0);
  }
}
