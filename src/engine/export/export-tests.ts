import AdmZip from 'adm-zip';
import type { Format } from '@core/format';
import type { ExportTarget } from '@core/judge/reports';
import { Refusal } from '@core/locales/phrase';
import type { PuzzleId } from '@core/puzzles/ids';
import { numberedName } from '@core/text/file-names';
import { writeAtomically, writeFolder } from '../files/write-files';
import type { JudgeFile } from '../judge-files';
import { say } from '../programs/phrases';
import { checkerSource } from './checker';

type Files = Record<string, string>;

const MOST_LUOGU_BYTES = 50_000_000;

/** Names are numbers alone: hosts read meaning into any other digits, and a test's name is free. */
function numbered(pairs: readonly JudgeFile[]): Files {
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

export function plainFiles(id: PuzzleId, format: Format, pairs: readonly JudgeFile[]): Files {
  const checker = checkerSource(id, format);
  return { ...numbered(pairs), ...(checker && { 'checker.cpp': checker }) };
}

function hydroFiles(id: PuzzleId, format: Format, pairs: readonly JudgeFile[]): Files {
  const checker = checkerSource(id, format);
  const limits = `type: default\ntime: ${format.seconds}s\nmemory: 256m\n`;
  const config = checker ? `${limits}checker_type: testlib\nchecker: chk.cc\n` : limits;
  return { ...numbered(pairs), 'config.yaml': config, ...(checker && { 'chk.cc': checker }) };
}

function zip(files: Files): Uint8Array {
  const archive = new AdmZip();
  for (const [name, text] of Object.entries(files)) archive.addFile(name, Buffer.from(text));
  return archive.toBuffer();
}

/**
 * Writes test data by a host's conventions. `path` is a
 * folder for `plain`, a JSON file for `cph`, and a zip for the others.
 */
export async function exportTests(
  id: PuzzleId,
  format: Format,
  pairs: readonly JudgeFile[],
  target: ExportTarget,
  path: string,
): Promise<void> {
  switch (target) {
    case 'plain':
      return writeFolder(path, Object.entries(plainFiles(id, format, pairs)));
    case 'cph':
      return writeAtomically(path, `${JSON.stringify(pairs, undefined, 2)}\n`);
    case 'hydro':
      return writeAtomically(path, zip(hydroFiles(id, format, pairs)));
    case 'luogu': {
      const archive = zip(plainFiles(id, format, pairs));
      if (archive.length > MOST_LUOGU_BYTES) throw new Refusal(say('tooLargeForLuogu'));
      return writeAtomically(path, archive);
    }
  }
}
