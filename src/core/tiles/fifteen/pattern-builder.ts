import type { Budget } from '../../search/budget';
import { allOrders, carry, rankOf, rankTable } from '../order';
import { CELLS, lowestBit, NEIGHBOURS, placeIn, setOf } from './cell-sets';
import { Frames } from './frames';

const BLANK_HOME = CELLS - 1;
const ORDERS_PER_STEP = 128;

/**
 * Breadth-first search back from the goal over the places of a pattern's tiles, counting only
 * their own moves. Each frame holds a bit for each order of the tiles; all its orders have the
 * same moves, so they are expanded together and within a few cache lines.
 */
export class PatternBuilder {
  private readonly frames: Frames;
  private readonly orders: Int32Array;
  private readonly orderRanks: Uint16Array;
  /** By the places between which a tile is carried: the rank that each rank turns into. */
  private readonly carried = new Array<Uint16Array | undefined>(CELLS * CELLS).fill(undefined);

  private readonly wordsPerFrame: number;
  private readonly seen: Int32Array;
  /**
   * What any move has reached. A move changes how many tiles stand on dark squares, so a frame
   * takes part in every other layer only, and this one array serves as both frontiers.
   */
  private readonly reached: Int32Array;

  /** The orders that are new in the frame being expanded: as bits, by word, and by rank. */
  private readonly freshBits: Int32Array;
  private readonly freshWords: Int32Array;
  private readonly freshRanks: Uint16Array;
  private wordCount = 0;
  private rankCount = 0;
  private written = 0;

  /** `homes` are the cells of the pattern's tiles in the goal, in ascending order. */
  constructor(
    private readonly homes: readonly number[],
    private readonly table: Uint8Array,
    private readonly budget: Budget,
  ) {
    this.frames = new Frames(homes.length);
    this.orders = allOrders(homes.length);
    this.orderRanks = rankTable(homes.length);
    this.wordsPerFrame = Math.ceil(this.orders.length / 32);
    const words = this.frames.count * this.wordsPerFrame;
    budget.reserve(2 * words * Int32Array.BYTES_PER_ELEMENT);
    this.seen = new Int32Array(words);
    this.reached = new Int32Array(words);
    this.freshBits = new Int32Array(this.wordsPerFrame);
    this.freshWords = new Int32Array(this.wordsPerFrame);
    this.freshRanks = new Uint16Array(this.orders.length);
  }

  build(): void {
    const { budget, frames, table } = this;
    const goal = frames.find(setOf(this.homes), BLANK_HOME);
    this.reached[goal * this.wordsPerFrame] = 1;
    let layer = new Uint8Array(frames.count);
    layer[goal] = 1;
    for (let distance = 0; this.written < table.length && layer.includes(1); distance++) {
      const next = new Uint8Array(frames.count);
      for (let frame = 0; frame < frames.count; frame++) {
        if (!layer[frame]) continue;
        this.findFresh(frame);
        this.record(frame, distance);
        if (this.rankCount > 0) this.expand(frame, next);
        budget.tableBuilt = this.written / table.length;
        budget.spend(Math.ceil((this.rankCount + this.wordsPerFrame) / ORDERS_PER_STEP));
      }
      layer = next;
    }
    budget.reserve(-this.seen.byteLength - this.reached.byteLength);
  }

  private findFresh(frame: number): void {
    const { seen, reached, freshBits, freshWords, wordsPerFrame } = this;
    const start = frame * wordsPerFrame;
    let count = 0;
    for (let word = 0; word < wordsPerFrame; word++) {
      const fresh = reached[start + word] & ~seen[start + word];
      freshBits[count] = fresh;
      freshWords[count] = word;
      // One more unless all 32 bits are zero; a branch here would be guessed wrong too often.
      count += 1 - (Math.clz32(fresh) >> 5);
    }
    this.wordCount = count;
  }

  /** Lists the fresh ranks, and writes the distance of those that no region had before. */
  private record(frame: number, distance: number): void {
    const { frames, seen, freshBits, freshWords, freshRanks, wordCount, wordsPerFrame, table } =
      this;
    const set = frames.setRanks[frames.cells[frame]];
    const tableStart = set * this.orders.length;
    const setStart = frames.firstOfSet[set] * wordsPerFrame;
    const setEnd = frames.firstOfSet[set + 1] * wordsPerFrame;
    let count = 0;
    let written = 0;
    for (let index = 0; index < wordCount; index++) {
      const word = freshWords[index];
      const fresh = freshBits[index];
      let unwritten = fresh;
      for (let at = setStart + word; at < setEnd; at += wordsPerFrame) unwritten &= ~seen[at];
      seen[frame * wordsPerFrame + word] |= fresh;
      for (let bits = unwritten; bits !== 0; bits &= bits - 1) {
        const rank = (word << 5) | lowestBit(bits);
        freshRanks[count++] = rank;
        table[tableStart + rank] = distance;
        written++;
      }
      for (let bits = fresh ^ unwritten; bits !== 0; bits &= bits - 1) {
        freshRanks[count++] = (word << 5) | lowestBit(bits);
      }
    }
    this.rankCount = count;
    this.written += written;
  }

  private expand(frame: number, next: Uint8Array): void {
    const cells = this.frames.cells[frame];
    for (let region = this.frames.regions[frame]; region !== 0; region &= region - 1) {
      const to = lowestBit(region);
      for (let direction = 0; direction < 4; direction++) {
        const from = NEIGHBOURS[4 * to + direction];
        if (from < 0 || !(cells & (1 << from))) continue;
        const moved = cells ^ (1 << from) ^ (1 << to);
        const target = this.frames.find(moved, from);
        next[target] = 1;
        const fromPlace = placeIn(cells, from);
        const toPlace = placeIn(moved, to);
        if (fromPlace === toPlace) this.reachInSameOrder(target);
        else this.reachThrough(this.carriedRanks(fromPlace, toPlace), target);
      }
    }
  }

  /** Most moves pass no tile of the pattern, and then 32 orders move in one operation. */
  private reachInSameOrder(target: number): void {
    const { reached, freshBits, freshWords, wordCount } = this;
    const start = target * this.wordsPerFrame;
    for (let index = 0; index < wordCount; index++) {
      reached[(start + freshWords[index]) | 0] |= freshBits[index];
    }
  }

  private reachThrough(carried: Uint16Array, target: number): void {
    const { reached, freshRanks, rankCount } = this;
    const start = target * this.wordsPerFrame;
    for (let index = 0; index < rankCount; index++) {
      const rank = carried[freshRanks[index]];
      reached[(start + (rank >> 5)) | 0] |= 1 << (rank & 31);
    }
  }

  private carriedRanks(from: number, to: number): Uint16Array {
    return (this.carried[from * CELLS + to] ??= this.rankCarried(from, to));
  }

  private rankCarried(from: number, to: number): Uint16Array {
    return Uint16Array.from(this.orders, (order) =>
      rankOf(this.orderRanks, carry(order, from, to)),
    );
  }
}
