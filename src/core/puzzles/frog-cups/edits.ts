import { BLACK, EMPTY, MOST_CUPS, swapCups, WHITE, type Cups } from './rules';

export type RowName = keyof Cups;

export const ROW_NAMES: readonly RowName[] = ['start', 'goal'];

const otherRow = (name: RowName): RowName => (name === 'start' ? 'goal' : 'start');

/** Swaps what two cups of one row hold. */
export function swapInRow(cups: Cups, name: RowName, first: number, second: number): Cups {
  const row = cups[name];
  return row[first] === row[second] ? cups : { ...cups, [name]: swapCups(row, first, second) };
}

/** Adds a cup with a frog to the end of both rows. */
export function addCup(cups: Cups, frog: string): Cups {
  if (cups.start.length === MOST_CUPS) return cups;
  return { start: cups.start + frog, goal: cups.goal + frog };
}

/** Puts `text` in place of a frog, and of its twin in the other row so that the rows still match. */
function replaceFrog(cups: Cups, name: RowName, cup: number, text: string): Cups {
  const row = cups[name];
  if (row[cup] === EMPTY) return cups;
  const other = cups[otherRow(name)];
  const cupsOf = (symbols: string): number[] =>
    [...symbols].flatMap((symbol, index) => (symbol === row[cup] ? [index] : []));
  // The twin of the third white frog is the third white frog. A draft may lack one.
  const twin = cupsOf(other).at(cupsOf(row).indexOf(cup));
  const replace = (symbols: string, index: number): string =>
    symbols.slice(0, index) + text + symbols.slice(index + 1);
  const isKept = twin === undefined && text !== '';
  return {
    ...cups,
    [name]: replace(row, cup),
    [otherRow(name)]: isKept ? other : replace(other, twin ?? cup),
  };
}

export function removeCup(cups: Cups, name: RowName, cup: number): Cups {
  return cups.start.length === 1 ? cups : replaceFrog(cups, name, cup, '');
}

export function recolourFrog(cups: Cups, name: RowName, cup: number): Cups {
  return replaceFrog(cups, name, cup, cups[name][cup] === WHITE ? BLACK : WHITE);
}

export const reversed = (row: string): string => [...row].reverse().join('');

export function mirrorCups({ start, goal }: Cups): Cups {
  return { start: reversed(start), goal: reversed(goal) };
}
