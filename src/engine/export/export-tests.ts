import { strToU8, zipSync } from 'fflate';
import type { Format } from '@core/format';
import { expectedOutput } from '@core/judge/check-output';
import type { ExportTarget } from '@core/judge/reports';
import type { SolvedCase } from '@core/judge/verdict';
import { Refusal } from '@core/locales/phrase';
import type { PuzzleId } from '@core/puzzles/ids';
import { numberedName } from '@core/text/file-names';
import { splitForJudge, writeCases } from '@core/text/write-cases';
import { writeAtomically, writeFolder } from '../files/write-files';
import { say } from '../programs/phrases';
import { checkerSource } from './checker';

type Files = Record<string, string>;

interface Pair {
  readonly input: string;
  readonly output: string;
}

const MOST_LUOGU_BYTES = 50_000_000;

/** Names are numbers alone: hosts read meaning into any other digits, and a test's name is free. */
function numbered(pairs: readonly Pair[]): Files {
  return Object.fromEntries(
    pairs.flatMap(({ input, output }, index) => {
      const name = numberedName(index, pairs.length);
      return [
        [`${name}.in`, input],
        [`${name}.out`, output],
      ];
    }),
  );
}

function hydroFiles(format: Format, checker?: string): Files {
  const config = `type: default\ntime: ${format.seconds}s\nmemory: 256m\n`;
  if (!checker) return { 'config.yaml': config };
  return { 'config.yaml': `${config}checker_type: testlib\nchecker: chk.cc\n`, 'chk.cc': checker };
}

function zip(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)] as const);
  return zipSync(Object.fromEntries(entries));
}

/**
 * Writes test data by a host's conventions, and returns the number of input files. `path` is a
 * folder for `plain`, a JSON file for `cph`, and a zip for the others.
 */
export async function exportTests(
  id: PuzzleId,
  format: Format,
  tests: readonly (readonly SolvedCase[])[],
  target: ExportTarget,
  path: string,
): Promise<number> {
  const pairs = tests
    .flatMap((cases) => splitForJudge(format, cases))
    .map((cases) => ({
      input: writeCases(
        format,
        cases.map(({ board }) => board),
      ),
      output: expectedOutput(format, cases),
    }));
  const checker = checkerSource(id, format);
  const extras =
    target === 'hydro' ? hydroFiles(format, checker) : checker && { 'checker.cpp': checker };
  const files = { ...numbered(pairs), ...extras };

  if (target === 'cph') {
    await writeAtomically(path, `${JSON.stringify(pairs, undefined, 2)}\n`);
  } else if (target === 'plain') {
    await writeFolder(path, Object.entries(files));
  } else {
    const archive = zip(files);
    if (target === 'luogu' && archive.length > MOST_LUOGU_BYTES) {
      throw new Refusal(say('tooLargeForLuogu'));
    }
    await writeAtomically(path, archive);
  }
  return pairs.length;
}
