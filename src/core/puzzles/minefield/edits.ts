import { paint, place } from '../../grid/edits';
import { findSymbol, heightOf, neighbour, symbolAt, type Grid } from '../../grid/grid';
import { isSign, LONGEST_SIDE, MINUS, opposite, PLUS } from './rules';

/** The sign of a cell on a chequerboard, where every step is allowed. */
export function chequerSign(row: number, column: number): string {
  return (row + column) % 2 === 0 ? PLUS : MINUS;
}

/** Leaves A and B alone. */
export function flipSign(field: Grid, cell: number): Grid {
  const symbol = symbolAt(field, cell);
  return isSign(symbol) ? paint(field, cell, opposite(symbol)) : field;
}

/** Moves A or B, but never onto the other. The cell left behind joins most of its neighbours. */
export function moveEnd(field: Grid, cell: number, end: string): Grid {
  if (!isSign(symbolAt(field, cell))) return field;
  const from = findSymbol(field, end);
  const around = [0, 1, 2, 3]
    .map((direction) => neighbour(field, from, direction))
    .filter((beside) => beside >= 0)
    .map((beside) => symbolAt(field, beside));
  const count = (sign: string): number => around.filter((symbol) => symbol === sign).length;
  return place(field, cell, end, count(PLUS) > count(MINUS) ? MINUS : PLUS);
}

/** The cells of a chequerboard's row, from column `start` up to column `end`. */
function chequers(row: number, start: number, end: number): string {
  return ''.padEnd(end - start, chequerSign(row, start) + chequerSign(row, start + 1));
}

/** Keeps the top left corner where it is; new ground is chequered. */
export function resizeField(field: Grid, side: number): Grid {
  if (side === heightOf(field)) return field;
  const rows = Array.from({ length: side }, (_, row) => {
    const kept = (field.rows.at(row) ?? '').slice(0, side);
    return kept + chequers(row, kept.length, side);
  });
  return { rows };
}

/** Opens the whole field: all signs become a chequerboard. */
export function clearField({ rows }: Grid): Grid {
  return {
    rows: rows.map((text, row) =>
      text.replace(/[-+]+/g, (run, start: number) => chequers(row, start, start + run.length)),
    ),
  };
}

/** A chequered road round the field; undefined where that would pass the workbench's limit. */
export function addRingRoad(field: Grid): Grid | undefined {
  const side = heightOf(field) + 2;
  if (side > LONGEST_SIDE) return undefined;
  const inner = field.rows.map(
    (text, index) => chequerSign(index + 1, 0) + text + chequerSign(index + 1, side - 1),
  );
  return { rows: [chequers(0, 0, side), ...inner, chequers(side - 1, 0, side)] };
}
