import type { Budget, BudgetOptions } from '@core/search/budget';
import type { TableSpec } from '@core/solver';

export interface JobContext<Batch = never> {
  /** Streams part of the result to the caller. */
  emit(batch: Batch): void;
  isCancelled(): boolean;
  /** A budget that also ends when the job is cancelled. */
  budget(options?: Omit<BudgetOptions, 'cancelFlag'>): Budget;
  /** The tables, built once for all workers. Throws `LimitReached` when the budget ends. */
  tables(specs: readonly TableSpec[], budget: Budget): Promise<Uint8Array[]>;
}

/** Work for a worker thread: `export const job` in `engine/jobs/<name>.ts`. */
export interface Job<Request = unknown, Result = unknown, Batch = unknown> {
  readonly name: string;
  run(request: Request, context: JobContext<Batch>): Promise<Result>;
}

export function defineJob<Request, Result, Batch = never>(
  name: string,
  run: (request: Request, context: JobContext<Batch>) => Promise<Result>,
): Job<Request, Result, Batch> {
  return { name, run };
}
