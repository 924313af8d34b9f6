import { existsSync } from 'node:fs';
import { aboutFile } from '@core/protocol/failure';
import type { PuzzleId } from '@core/puzzles/ids';
import { readSuite, writeSuite } from '@core/suite/suite-file';
import { digestOf } from '../files/digest';
import { decode, readBytes, refuseIfLarger } from '../files/read-text';
import { MOST_TOTAL_BYTES } from '../files/sources';
import { writeAtomically } from '../files/write-files';
import { defineJob } from '../pool/job';

interface Request {
  readonly path: string;
  readonly suiteJson: string;
  /** What the file held when it was last read or written; left out to overwrite anything. */
  readonly digest?: string;
}

type Result = { readonly digest: string; readonly puzzle: PuzzleId } | 'changedOnDisk';

export const job = defineJob<Request, Result>('save', async ({ path, suiteJson, digest }) => {
  if (digest !== undefined && existsSync(path)) {
    const onDisk = decode(await aboutFile(path, () => readBytes(path, MOST_TOTAL_BYTES)));
    if (digestOf(onDisk.text) !== digest) return 'changedOnDisk';
  }
  const text = writeSuite(JSON.parse(suiteJson));
  // Nothing is written that could not be opened again.
  refuseIfLarger(Buffer.byteLength(text), MOST_TOTAL_BYTES);
  const { puzzle } = await readSuite(text);
  await writeAtomically(path, text);
  return { digest: digestOf(text), puzzle };
});
