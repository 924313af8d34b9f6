import AdmZip from 'adm-zip';
import { Refusal } from '@core/locales/phrase';
import { sayFailure } from '@core/protocol/failure';
import { MEBIBYTE, refuseIfLarger } from './read-text';

/**
 * Unpacks the wanted entries into memory; their names never reach the file system. The stated
 * sizes are checked first, and the library holds each entry to its size and its checksum.
 */
export function unzip(
  zip: Buffer,
  isWanted: (name: string) => boolean,
  mostBytes: number,
): Record<string, Uint8Array> {
  try {
    const entries = new AdmZip(zip).getEntries().filter(({ entryName }) => isWanted(entryName));
    let total = 0;
    for (const { header } of entries) {
      refuseIfLarger(header.size);
      total += Math.max(header.size, header.compressedSize);
    }
    if (total > mostBytes)
      throw new Refusal(sayFailure('tooMuchData', { mebibytes: mostBytes / MEBIBYTE }));
    return Object.fromEntries(entries.map((entry) => [entry.entryName, entry.getData()]));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(sayFailure('zipDamaged'));
  }
}
