import { floor } from './floor';

/**
 * The open list of A* with the Manhattan distance. A step towards the goal keeps the estimated
 * total and any other raises it by two, so two stacks do the work of a heap.
 */
export class Frontier {
  /** The estimated total of the items that `take` gives. */
  total = 0;

  private now: Int32Array;
  private later: Int32Array;
  private nowCount = 0;
  private laterCount = 0;
  private stride = 0;
  private goalColumn = 0;
  private goalRowStart = 0;

  constructor(capacity: number) {
    this.now = new Int32Array(capacity);
    this.later = new Int32Array(capacity);
  }

  /** `from` and `goal` are spots. */
  begin(item: number, from: number, goal: number): void {
    const stride = (this.stride = floor.steps[1]);
    const column = from % stride;
    this.goalColumn = goal % stride;
    this.goalRowStart = goal - this.goalColumn;
    const rowsApart = (Math.abs(from - column - this.goalRowStart) / stride) | 0;
    this.total = rowsApart + Math.abs(column - this.goalColumn);
    this.now[0] = item;
    this.nowCount = 1;
    this.laterCount = 0;
  }

  /** One bit for each direction that leads from the spot towards the goal. */
  towardsGoal(spot: number): number {
    const column = spot % this.stride;
    const rowsOff = spot - column - this.goalRowStart;
    const columnsOff = column - this.goalColumn;
    const isNegative = (value: number): number => value >>> 31;
    return (
      isNegative(-rowsOff | 0) |
      (isNegative(rowsOff) << 1) |
      (isNegative(-columnsOff | 0) << 2) |
      (isNegative(columnsOff) << 3)
    );
  }

  /** `towardsGoal` is 1 or 0. Both stacks get the item and one keeps it, which spares a branch. */
  add(item: number, towardsGoal: number): void {
    this.now[this.nowCount] = this.later[this.laterCount] = item;
    this.nowCount += towardsGoal;
    this.laterCount += 1 - towardsGoal;
  }

  hasMore(): boolean {
    return this.nowCount > 0;
  }

  take(): number {
    return this.now[--this.nowCount];
  }

  /** Moves on to the next total, and tells whether any item has it. */
  advance(): boolean {
    const emptied = this.now;
    this.now = this.later;
    this.later = emptied;
    this.nowCount = this.laterCount;
    this.laterCount = 0;
    this.total += 2;
    return this.nowCount > 0;
  }
}
