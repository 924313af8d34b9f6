import { paint } from '@core/grid/edits';
import { heightOf, symbolAt, widthOf, type Grid } from '@core/grid/grid';
import type { texts } from '@core/locales/window/board';
import { phrases } from '@core/locales/phrase';
import type { Editor, Field, Grip, Pointer, Tool } from '../board-view';
import { clamp, distance, mixPoints, type Point } from '../geometry';
import { cellArea, cellAt, gridArea } from './grid';
import { resizeGrip } from './shapes';

export const sayBoard = phrases<typeof texts>('window/board');

export interface GridEditing {
  /** A tool's id is the symbol that it paints or places. */
  tools(grid: Grid): readonly Tool[];
  /** Symbols of which there is one: they are dragged, and never painted over. Each is a piece's key. */
  readonly markers: string;
  /** What a stroke paints when it starts on a cell that already holds the tool's symbol. */
  opposite(symbol: string): string;
  /** Moves a marker, or puts a missing one down. */
  place(grid: Grid, cell: number, marker: string): Grid;
  resize(grid: Grid, rows: number, columns: number): Grid;
  readonly sides: { readonly least: number; readonly most: number; readonly isSquare?: boolean };
}

/** Points close enough together that a fast stroke misses no cell. */
function* strokePoints(from: Point, to: Point): Iterable<Point> {
  const steps = Math.max(1, Math.ceil(distance(from, to) * 4));
  for (let step = 1; step <= steps; step++) yield mixPoints(from, to, step / steps);
}

/** The editor that grid puzzles share: brushes, markers to drag, and a corner that resizes. */
export function gridEditor(editing: GridEditing): Editor<Grid> {
  const { markers, sides } = editing;
  const isFree = (grid: Grid, cell: number): boolean =>
    cell >= 0 && !markers.includes(symbolAt(grid, cell));

  function resized(grid: Grid, rows: number, columns: number): Grid {
    const side = (length: number): number => clamp(length, sides.least, sides.most);
    const square = side(Math.round((rows + columns) / 2));
    return sides.isSquare
      ? editing.resize(grid, square, square)
      : editing.resize(grid, side(rows), side(columns));
  }

  function brushGrip(start: Grid, cell: number, pointer: Pointer, tool: string): Grip<Grid> {
    const symbol = symbolAt(start, cell) === tool ? editing.opposite(tool) : tool;
    let grid = start;
    let last: Point = pointer;
    return {
      kind: 'paint',
      area: cellArea(start, cell),
      moveTo(to) {
        for (const point of strokePoints(last, to)) {
          const crossed = cellAt(grid, point);
          if (isFree(grid, crossed)) grid = paint(grid, crossed, symbol);
        }
        last = to;
        return grid;
      },
    };
  }

  function markerGrip(start: Grid, cell: number, marker: string): Grip<Grid> {
    let grid = start;
    let standing = -1;
    return {
      kind: symbolAt(start, cell) === marker ? 'drag' : 'paint',
      area: cellArea(start, cell),
      carries: marker,
      moveTo(to) {
        const under = cellAt(start, to);
        if (under < 0 || under === standing) return grid;
        // From the board as it was, so the cells passed over keep what they held.
        if (symbolAt(start, under) === marker) grid = start;
        else if (isFree(start, under)) grid = editing.place(start, under, marker);
        standing = under;
        return grid;
      },
    };
  }

  return {
    tools: editing.tools,

    fields(grid): Field<Grid>[] {
      const [rows, columns] = [heightOf(grid), widthOf(grid)];
      if (sides.isSquare) {
        return [
          {
            ...sides,
            label: sayBoard('side'),
            value: rows,
            set: (side) => resized(grid, side, side),
          },
        ];
      }
      return [
        {
          ...sides,
          label: sayBoard('rows'),
          value: rows,
          set: (count) => resized(grid, count, columns),
        },
        {
          ...sides,
          label: sayBoard('columns'),
          value: columns,
          set: (count) => resized(grid, rows, count),
        },
      ];
    },

    grip(grid, pointer, tool) {
      const cell = cellAt(grid, pointer);
      if (cell < 0)
        return resizeGrip(gridArea(grid), pointer, (rows, columns) => resized(grid, rows, columns));
      if (!isFree(grid, cell)) return markerGrip(grid, cell, symbolAt(grid, cell));
      if (tool === undefined) return undefined;
      return markers.includes(tool)
        ? markerGrip(grid, cell, tool)
        : brushGrip(grid, cell, pointer, tool);
    },
  };
}
