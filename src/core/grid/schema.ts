import * as z from 'zod/mini';
import { heightOf, widthOf, type Grid } from './grid';

/** A rectangle of rows that match `row`, with at most one of each `unique` symbol. */
export function gridSchema(row: RegExp, longestSide: number, unique = ''): z.ZodMiniType<Grid> {
  function isSound(grid: Grid): boolean {
    if (heightOf(grid) === 0 || Math.max(heightOf(grid), widthOf(grid)) > longestSide) return false;
    const cells = grid.rows.join('');
    return (
      row.test(cells) &&
      grid.rows.every((text) => text.length === widthOf(grid)) &&
      [...unique].every((symbol) => cells.indexOf(symbol) === cells.lastIndexOf(symbol))
    );
  }
  return z.strictObject({ rows: z.array(z.string()) }).check(z.refine(isSound));
}
