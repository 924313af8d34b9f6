import type { Limit, Unsettled } from '../outcome';
import type { Moves } from '../puzzle';

export interface Progress {
  readonly steps: number;
  readonly bound?: number;
  /** How much of a table has been built, from 0 to 1. */
  readonly tableBuilt?: number;
}

export interface BudgetOptions {
  readonly milliseconds?: number;
  readonly bytes?: number;
  readonly steps?: number;
  /** Memory shared with another thread, which cancels the work by setting the first item. */
  readonly cancelFlag?: Int32Array;
  readonly onProgress?: (progress: Progress) => void;
}

const DEFAULT_BYTES = 2 ** 30;
const STEPS_BETWEEN_POLLS = 4096;
const MILLISECONDS_BETWEEN_REPORTS = 100;

export class LimitReached extends Error {
  constructor(readonly outcome: Unsettled) {
    super(`Limit reached: ${outcome.limit}`);
  }
}

/** What one search may use. Running out throws, so a search need not check any result. */
export class Budget {
  steps = 0;
  /** What the search has learnt so far; it goes into progress and into an unsettled outcome. */
  bound?: number;
  fallback?: Moves;
  tableBuilt?: number;

  private bytes = 0;
  private nextPoll: number;
  /** Set at the first poll: most searches end sooner and never read the clock. */
  private startedAt = 0;
  private reportedAt = 0;

  constructor(private readonly options: BudgetOptions = {}) {
    this.nextPoll = Math.min(STEPS_BETWEEN_POLLS, (options.steps ?? Infinity) + 1);
  }

  /** Counts work. A step should take well under ten microseconds: weigh heavier ones. */
  spend(steps = 1): void {
    this.steps += steps;
    if (this.steps >= this.nextPoll) this.poll();
  }

  /** Call before allocating search state, and with a negative number on releasing it. */
  reserve(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > (this.options.bytes ?? DEFAULT_BYTES)) this.stop('memory');
  }

  /** Checks the limits now, however few steps have passed. */
  poll(): void {
    const { milliseconds = Infinity, steps = Infinity, cancelFlag, onProgress } = this.options;
    if (cancelFlag && Atomics.load(cancelFlag, 0) !== 0) this.stop('cancelled');
    if (this.steps > steps) this.stop('steps');
    this.nextPoll = Math.min(this.steps + STEPS_BETWEEN_POLLS, steps + 1);

    const now = Date.now();
    if (this.startedAt === 0) this.startedAt = this.reportedAt = now;
    if (now - this.startedAt > milliseconds) this.stop('time');
    if (onProgress && now - this.reportedAt >= MILLISECONDS_BETWEEN_REPORTS) {
      this.reportedAt = now;
      onProgress({ steps: this.steps, bound: this.bound, tableBuilt: this.tableBuilt });
    }
  }

  private stop(limit: Limit): never {
    throw new LimitReached({ kind: 'limit', limit, bound: this.bound, fallback: this.fallback });
  }
}

/** Runs a search, and turns the end of its budget into an outcome. */
export function withinBudget<Result>(search: () => Result): Result | Unsettled {
  try {
    return search();
  } catch (error) {
    if (error instanceof LimitReached) return error.outcome;
    throw error;
  }
}
