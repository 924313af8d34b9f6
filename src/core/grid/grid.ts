/** The board of a grid puzzle: rows of equal length, one symbol a cell. */
export interface Grid {
  readonly rows: readonly string[];
}

export const heightOf = (grid: Grid): number => grid.rows.length;
export const widthOf = (grid: Grid): number => grid.rows[0].length;
export const areaOf = (grid: Grid): number => heightOf(grid) * widthOf(grid);
export const captionOf = (grid: Grid): string => `${heightOf(grid)} × ${widthOf(grid)}`;

/** The four directions in the order that breaks ties between paths: north, south, west, east. */
export const ROW_STEP = [-1, 1, 0, 0] as const;
export const COLUMN_STEP = [0, 0, -1, 1] as const;
export const ARROWS = '↑↓←→';

/** A cell is numbered in row order. */
export function symbolAt(grid: Grid, cell: number): string {
  const width = widthOf(grid);
  return grid.rows[Math.floor(cell / width)][cell % width];
}

/** The first cell that holds the symbol, or -1. */
export function findSymbol({ rows }: Grid, symbol: string): number {
  for (let row = 0; row < rows.length; row++) {
    const column = rows[row].indexOf(symbol);
    if (column >= 0) return row * rows[0].length + column;
  }
  return -1;
}

/** The cell one step away, or -1 outside the grid. */
export function neighbour(grid: Grid, cell: number, direction: number): number {
  const width = widthOf(grid);
  const row = Math.floor(cell / width) + ROW_STEP[direction];
  const column = (cell % width) + COLUMN_STEP[direction];
  const isInside = row >= 0 && row < heightOf(grid) && column >= 0 && column < width;
  return isInside ? row * width + column : -1;
}

export function makeGrid(
  height: number,
  width: number,
  symbolOf: (row: number, column: number) => string,
): Grid {
  const rows: string[] = [];
  const symbols = new Array<string>(width);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) symbols[column] = symbolOf(row, column);
    rows.push(symbols.join(''));
  }
  return { rows };
}
