import type { Format } from '../format';
import type { Puzzle } from '../puzzle';
import { ReadError } from './location';
import { readCases, type Reading } from './read-cases';
import { sayReading } from './phrases';

export interface Match {
  readonly puzzle: Puzzle;
  readonly format: Format;
  /** One for each text. */
  readonly readings: readonly Reading<unknown>[];
  /** Whether the judge could hold the texts as they are. */
  readonly isStrict: boolean;
}

export interface Miss {
  readonly puzzle: Puzzle;
  readonly textIndex: number;
  readonly error: ReadError;
}

export interface Detection {
  /** The best reading of each puzzle that has one, the best first. */
  readonly matches: readonly Match[];
  /** Whether nothing sets the first match above the second. */
  readonly isTied: boolean;
  /** Where there is no match: the error most likely to help. */
  readonly miss?: Miss;
}

export interface Preference {
  readonly puzzle: string;
  readonly format?: string;
}

function tryFormat(puzzle: Puzzle, format: Format, texts: readonly string[]): Match | Miss {
  const readings: Reading<unknown>[] = [];
  try {
    for (const text of texts) {
      const reading = readCases(puzzle, format, text, { judging: true });
      if (reading.boards.length === 0) {
        throw new ReadError({ line: 1, column: 1, length: 1, cause: sayReading('noCases') });
      }
      readings.push(reading);
    }
  } catch (error) {
    if (error instanceof ReadError) return { puzzle, textIndex: readings.length, error };
    throw error;
  }
  return { puzzle, format, readings, isStrict: readings.every(({ departure }) => !departure) };
}

function furthest(misses: readonly Miss[]): Miss | undefined {
  const order = (a: Miss, b: Miss): number =>
    b.textIndex - a.textIndex || b.error.reach - a.error.reach;
  return misses.toSorted(order).at(0);
}

/** Finds out which puzzles can read all of the texts: the preferred one first, then strict ones. */
export function detect(
  puzzles: readonly Puzzle[],
  texts: readonly string[],
  preferred?: Preference,
): Detection {
  const isPreferred = (puzzle: Puzzle): boolean => puzzle.id === preferred?.puzzle;
  const matches: Match[] = [];
  const misses: Miss[] = [];

  for (const puzzle of puzzles.toSorted(
    (a, b) => Number(isPreferred(b)) - Number(isPreferred(a)),
  )) {
    const inUse = puzzle.formats.find(
      ({ name }) => isPreferred(puzzle) && name === preferred?.format,
    );
    let best: Match | undefined;
    for (const format of new Set([inUse ?? puzzle.formats[0], ...puzzle.formats])) {
      const result = tryFormat(puzzle, format, texts);
      if ('error' in result) misses.push(result);
      else if (!best || result.isStrict) best = result;
      if (best && (best.isStrict || best.format === inUse)) break;
    }
    if (best) matches.push(best);
  }

  const rank = ({ puzzle, isStrict }: Match): number =>
    isPreferred(puzzle) ? 2 : Number(isStrict);
  matches.sort((a, b) => rank(b) - rank(a));
  const isTied = matches.length > 1 && rank(matches[0]) === rank(matches[1]);
  return { matches, isTied, miss: matches.length === 0 ? furthest(misses) : undefined };
}
