import { MOST_PLANES } from './rules';

const MOST_ENTRY_BITS = 17;

/** One bit each for the first planes, so that the sets of a few planes never collide. */
const HASH_KEYS = Int32Array.from({ length: MOST_PLANES }, (_, index) =>
  index < MOST_ENTRY_BITS
    ? 1 << index
    : Math.imul(index ** 3, 0x9e3779b1) >>> (32 - MOST_ENTRY_BITS),
);

const entriesFor = (planes: number): number => 1 << Math.min(planes, MOST_ENTRY_BITS);
const wordsFor = (planes: number): number => (planes + 31) >> 5;

let times = new Float64Array(0);
let sets = new Int32Array(0);

/**
 * The set of landed planes, with the sets that came to nothing. A set that failed from some time
 * fails from any later one. A newer entry overwrites an older: that costs time, never truth.
 * All instances share one table, so only the newest may be used.
 */
export class Failures {
  private readonly landed: Int32Array;
  private entry = 0;

  static bytesFor(planes: number): number {
    return entriesFor(planes) * (8 + 4 * wordsFor(planes));
  }

  constructor(planes: number) {
    const entries = entriesFor(planes);
    this.landed = new Int32Array(wordsFor(planes));
    if (times.length < entries) times = new Float64Array(entries);
    if (sets.length < entries * this.landed.length)
      sets = new Int32Array(entries * this.landed.length);
    times.fill(Infinity, 0, entries);
  }

  hasLanded(index: number): boolean {
    return (this.landed[index >> 5] & (1 << index)) !== 0;
  }

  toggle(index: number): void {
    this.landed[index >> 5] ^= 1 << index;
    this.entry ^= HASH_KEYS[index];
  }

  failsFrom(time: number): boolean {
    const { landed, entry } = this;
    if (time < times[entry]) return false;
    for (let word = 0; word < landed.length; word++) {
      if (sets[entry * landed.length + word] !== landed[word]) return false;
    }
    return true;
  }

  record(time: number): void {
    const { landed, entry } = this;
    times[entry] = time;
    for (let word = 0; word < landed.length; word++)
      sets[entry * landed.length + word] = landed[word];
  }
}
