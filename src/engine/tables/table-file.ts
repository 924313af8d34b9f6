import { createHash } from 'node:crypto';
import { mkdir, open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

// A table's file is its bytes and then their digest, so one that is damaged or cut short never loads.

const digestOf = (table: Uint8Array): Buffer => createHash('sha256').update(table).digest();

/** Fills `table` from its file. Returns false, with `table` zeroed, unless the file is sound. */
export async function loadTable(folder: string, name: string, table: Uint8Array): Promise<boolean> {
  const file = await open(join(folder, name)).catch(() => undefined);
  if (!file) return false;
  try {
    const digest = Buffer.alloc(32);
    await file.readv([table, digest]);
    if (digest.equals(digestOf(table))) return true;
  } catch {
    // An unreadable file is rebuilt like a damaged one.
  } finally {
    await file.close();
  }
  table.fill(0);
  return false;
}

export async function saveTable(folder: string, name: string, table: Uint8Array): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, name), [table, digestOf(table)]);
  } catch {
    // The table in memory is good; without a file, the next run builds it again.
  }
}
