import type { Failure } from '@core/protocol/failure';
import type { Claim } from '../tables/table-store';

export interface WorkerSetup {
  readonly cancelFlag: Int32Array;
  readonly tableFolder: string;
}

export type ToWorker =
  { type: 'job'; name: string; request: unknown } | { type: 'claim'; claim: Claim };

export type FromWorker =
  | { type: 'batch'; batch: unknown }
  | { type: 'done'; result: unknown }
  | { type: 'failed'; failure: Failure }
  | { type: 'claim'; table: string }
  | { type: 'built'; table: string; memory: SharedArrayBuffer };
