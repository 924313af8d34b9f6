import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Windows holds on to the files of a process for a moment after it has ended. */
const REMOVAL = { recursive: true, force: true, maxRetries: 5 };

const duties = new Set<() => void>();

// Latest first, so that a process ends before its folder goes.
process.on('exit', () => [...duties].reverse().forEach((duty) => duty()));

/** Has something done if Searchlight exits first. Returns the function that calls it off. */
export function atExit(duty: () => void): () => void {
  duties.add(duty);
  return () => duties.delete(duty);
}

export interface Scratch {
  readonly folder: string;
  remove(): Promise<void>;
}

/** A private temporary folder that does not outlive Searchlight. */
export function makeScratch(): Scratch {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'searchlight-')));
  const callOff = atExit(() => rmSync(folder, REMOVAL));
  // A folder that is still held gets its second chance at exit.
  return { folder, remove: () => rm(folder, REMOVAL).then(callOff, () => undefined) };
}
