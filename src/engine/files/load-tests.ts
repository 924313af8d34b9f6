import type { Format } from '@core/format';
import { Refusal, type Phrase } from '@core/locales/phrase';
import { aboutFile, sayFailure } from '@core/protocol/failure';
import type { Puzzle } from '@core/puzzle';
import { formatOf } from '@core/puzzles/catalog';
import { readyBoards } from '@core/suite/ready';
import type { Suite, Test } from '@core/suite/suite';
import { describeLocated } from '@core/text/location';
import { readCases } from '@core/text/read-cases';
import { readSources, type Source } from './sources';

export interface LoadedTests {
  /** The format asked for, or else the first suite's, or else the original judge's. */
  readonly format: Format;
  /** Every case is complete, and the format can hold it. */
  readonly tests: Test[];
  /** Places where the text had to be guessed at, which the user should be told. */
  readonly doubts: Phrase[];
}

/** Makes the `take` of `readCases` for a format. */
export type Taker = (format: Format) => (board: unknown) => boolean;

/** The boards of a shorter text cost next to nothing to keep. */
const LONG_TEXT = 2 ** 16;

/** The suite in a source, which must be for the given puzzle where one is given. */
export function suiteIn({ file, text }: Source, puzzle?: string): Promise<Suite> {
  return aboutFile(file, async () => {
    const { readSuite } = await import('@core/suite/suite-file');
    const suite = await readSuite(text);
    if (puzzle === undefined || suite.puzzle === puzzle) return suite;
    throw new Refusal(sayFailure('otherPuzzle', { found: suite.puzzle, wanted: puzzle }));
  });
}

/**
 * The tests in judge files, suites, folders and zips; in standard input when there is no path.
 * Where all of it is one long judge file, `taker` may take boards as they are read.
 */
export async function loadTests(
  puzzle: Puzzle,
  formatName: string | undefined,
  paths: readonly string[],
  taker?: Taker,
): Promise<LoadedTests> {
  let format = formatName === undefined ? undefined : formatOf(puzzle, formatName);
  const tests: Test[] = [];
  const doubts: Phrase[] = [];
  const sources = await readSources(paths);
  for (const source of sources) {
    const { file, name, text } = source;
    const suite = source.isSuite ? await suiteIn(source, puzzle.id) : undefined;
    const chosen = (format ??= formatOf(puzzle, suite?.format));
    await aboutFile(file, () => {
      if (suite) {
        for (const test of suite.tests) {
          readyBoards(puzzle, chosen, test.cases);
          tests.push(test);
        }
        return;
      }
      const take = sources.length === 1 && text.length > LONG_TEXT ? taker?.(chosen) : undefined;
      const reading = readCases(puzzle, chosen, text, { take });
      tests.push({ name, cases: reading.boards.map((board) => ({ board })) });
      for (const { remark } of reading.doubts) {
        doubts.push(sayFailure('inFile', { file, cause: describeLocated(remark) }));
      }
    });
  }
  return { format: format ?? formatOf(puzzle), tests, doubts };
}
