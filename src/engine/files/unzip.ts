import { unzipSync, type Unzipped } from 'fflate';
import { Refusal } from '@core/locales/phrase';
import { sayFailure } from '@core/protocol/failure';
import { MEBIBYTE, refuseIfLarger } from './read-text';

/**
 * Unpacks the wanted entries into memory; their names never reach the file system. The sizes are
 * checked before anything is unpacked, and an entry gets no more room than its stated size.
 */
export function unzip(
  zip: Uint8Array,
  isWanted: (name: string) => boolean,
  mostBytes: number,
): Unzipped {
  let total = 0;
  try {
    unzipSync(zip, {
      filter({ name, size, originalSize }) {
        if (!isWanted(name)) return false;
        refuseIfLarger(originalSize);
        total += Math.max(size, originalSize);
        if (total <= mostBytes) return false;
        throw new Refusal(sayFailure('tooMuchData', { mebibytes: mostBytes / MEBIBYTE }));
      },
    });
    return unzipSync(zip, { filter: ({ name }) => isWanted(name) });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(sayFailure('zipDamaged'));
  }
}
