import { areaOf, findSymbol, heightOf, makeGrid, symbolAt, widthOf, type Grid } from './grid';

/** Returns the same grid when nothing changes, and shares the rows that do not. */
export function paint(grid: Grid, cell: number, symbol: string): Grid {
  if (symbolAt(grid, cell) === symbol) return grid;
  const row = Math.floor(cell / widthOf(grid));
  const column = cell % widthOf(grid);
  const text = grid.rows[row];
  return { rows: grid.rows.with(row, text.slice(0, column) + symbol + text.slice(column + 1)) };
}

/** Puts a symbol of which there is only one on a cell, and `left` where it stood. */
export function place(grid: Grid, cell: number, symbol: string, left: string): Grid {
  const from = findSymbol(grid, symbol);
  if (from === cell) return grid;
  return paint(from < 0 ? grid : paint(grid, from, left), cell, symbol);
}

/** Keeps the top left corner where it is. */
export function resize(grid: Grid, height: number, width: number, fill: string): Grid {
  if (height === heightOf(grid) && width === widthOf(grid)) return grid;
  const rows = Array.from({ length: height }, (_, row) =>
    (grid.rows.at(row) ?? '').slice(0, width).padEnd(width, fill),
  );
  return { rows };
}

/** A quarter turn clockwise. */
export function rotate(grid: Grid): Grid {
  const height = heightOf(grid);
  return makeGrid(widthOf(grid), height, (row, column) => grid.rows[height - 1 - column][row]);
}

export function mirror(grid: Grid): Grid {
  return { rows: grid.rows.map((row) => [...row].reverse().join('')) };
}

/** Undefined where a side would grow past `longestSide`. */
export function addBorder(grid: Grid, fill: string, longestSide: number): Grid | undefined {
  if (Math.max(heightOf(grid), widthOf(grid)) + 2 > longestSide) return undefined;
  const edge = fill.repeat(widthOf(grid) + 2);
  return { rows: [edge, ...grid.rows.map((row) => fill + row + fill), edge] };
}

export function withoutRows(grid: Grid, start: number, count: number): Grid {
  return { rows: grid.rows.toSpliced(start, count) };
}

export function withoutColumns(grid: Grid, start: number, count: number): Grid {
  return { rows: grid.rows.map((row) => row.slice(0, start) + row.slice(start + count)) };
}

/** Every way to cut a band of rows or of columns out of the grid, wide bands first. */
export function* cuts(grid: Grid): Generator<Grid> {
  const [height, width] = [heightOf(grid), widthOf(grid)];
  for (let band = Math.max(height, width) >> 1; band >= 1; band >>= 1) {
    for (let start = height - band; band < height && start >= 0; start -= band) {
      yield withoutRows(grid, start, band);
    }
    for (let start = width - band; band < width && start >= 0; start -= band) {
      yield withoutColumns(grid, start, band);
    }
  }
}

/** For `Puzzle.flips`: each cell that `flip` changes, with the grid that it gives. */
export function* flipsOf(
  grid: Grid,
  flip: (grid: Grid, cell: number) => Grid,
): Generator<{ cell: number; board: Grid }> {
  for (let cell = 0; cell < areaOf(grid); cell++) {
    const board = flip(grid, cell);
    if (board !== grid) yield { cell, board };
  }
}
