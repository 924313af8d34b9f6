import { access, constants } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import { aboutFile } from '@core/protocol/failure';

/** Writes the whole file or leaves the old one, making its folder where needed. */
export function writeAtomically(
  path: string,
  content: string | Uint8Array,
  { durable = true } = {},
): Promise<void> {
  return aboutFile(path, async () => {
    // Replacing a file by renaming would ignore its read-only mark.
    await access(path, constants.W_OK).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
    });
    // The default retries a refused write for many seconds before it says so.
    await writeFile(path, content, { timeout: 500, fsync: durable });
  });
}

export async function writeFolder(
  folder: string,
  files: Iterable<readonly [name: string, content: string]>,
): Promise<void> {
  for (const [name, content] of files) {
    await writeAtomically(join(folder, name), content, { durable: false });
  }
}
