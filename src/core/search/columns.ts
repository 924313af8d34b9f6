import type { Budget } from './budget';

/** Whoever pays for a table: in memory, and in steps while it is rebuilt. */
export interface Payer {
  readonly budget: Budget;
  reserve(bytes: number): void;
}

type Column = Uint8Array | Int32Array | Float64Array;

const FIRST_LENGTH = 64;

/** A copy of twice the length. Start from an empty column, so that all of it is paid for. */
export function doubled<Items extends Column>(column: Items, payer?: Payer): Items {
  const length = Math.max(FIRST_LENGTH, 2 * column.length);
  payer?.reserve((length - column.length) * column.BYTES_PER_ELEMENT);
  const larger = new (column.constructor as new (length: number) => Items)(length);
  larger.set(column);
  return larger;
}
