import type { Puzzle } from '@core/puzzle';
import { loadTests, type LoadedTests, type Taker } from '@engine/files/load-tests';
import { tell } from './terminal';

/** Loads a command's cases, and says where their text had to be guessed at. */
export async function loadCases(
  puzzle: Puzzle,
  format: string | undefined,
  paths: readonly (string | undefined)[],
  taker?: Taker,
): Promise<LoadedTests> {
  const given = paths.filter((path): path is string => path !== undefined && path !== '-');
  const loaded = await loadTests(puzzle, format, given, taker);
  for (const doubt of loaded.doubts) await tell(doubt);
  return loaded;
}
