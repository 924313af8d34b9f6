import { doubled, type Payer } from './columns';
import { NONE } from './search';

const MOST_DIRECT_KEYS = 2 ** 21;
const FIRST_BUCKETS = 128;
const WORD = 2 ** 32;

/** How many values an item of a long key may take; the rest of a safe integer holds a slot. */
export const CHUNK_BITS = 24;

/**
 * Gives each key a slot, in order of arrival. It is open addressing over typed arrays, since a
 * `Map` that outgrows the heap ends the process where this ends only the search.
 */
export class StateTable {
  size = 0;
  private keys = new Float64Array(0);
  /** A slot plus one, so that zeroed memory is empty. */
  private buckets: Int32Array;
  private readonly isDirect: boolean;

  constructor(
    private readonly payer: Payer,
    keyCount = Infinity,
  ) {
    this.isDirect = keyCount <= MOST_DIRECT_KEYS;
    const length = this.isDirect ? keyCount : FIRST_BUCKETS;
    payer.reserve(length * Int32Array.BYTES_PER_ELEMENT);
    this.buckets = new Int32Array(length);
  }

  keyAt(slot: number): number {
    return this.keys[slot];
  }

  /** The key's slot, or `NONE`. */
  find(key: number): number {
    return this.buckets[this.bucketOf(key)] - 1;
  }

  /** Only for a key that has no slot yet. */
  add(key: number): number {
    if (this.size === this.keys.length) this.keys = doubled(this.keys, this.payer);
    if (!this.isDirect && 2 * this.size >= this.buckets.length) this.rehash();
    this.keys[this.size] = key;
    this.buckets[this.bucketOf(key)] = this.size + 1;
    return this.size++;
  }

  intern(key: number): number {
    const slot = this.find(key);
    return slot === NONE ? this.add(key) : slot;
  }

  /** Numbers a key too long for one integer, as a path in a trie: each slot keys the next chunk. */
  internChunks(chunks: Iterable<number>): number {
    let slot = NONE;
    for (const chunk of chunks) slot = this.intern((slot + 1) * 2 ** CHUNK_BITS + chunk);
    return slot + 1;
  }

  private bucketOf(key: number): number {
    if (this.isDirect) return key;
    const { buckets, keys } = this;
    const mixed = Math.imul(key ^ Math.imul(key / WORD, 0x85ebca6b), 0x9e3779b1);
    let bucket = mixed >>> (Math.clz32(buckets.length) + 1);
    while (buckets[bucket] !== 0 && keys[buckets[bucket] - 1] !== key) {
      bucket = (bucket + 1) & (buckets.length - 1);
    }
    return bucket;
  }

  private rehash(): void {
    this.payer.reserve(this.buckets.byteLength);
    this.buckets = new Int32Array(2 * this.buckets.length);
    for (let slot = 0; slot < this.size; slot++) {
      // A large table takes long enough to rebuild that Cancel must be heard meanwhile.
      if (slot % 2 ** 16 === 2 ** 16 - 1) this.payer.budget.poll();
      this.buckets[this.bucketOf(this.keys[slot])] = slot + 1;
    }
  }
}
