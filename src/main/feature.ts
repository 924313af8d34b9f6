import type { BatchOf, Calls, RequestOf, ResultOf } from '@core/protocol/call';
import type { Pool } from '@engine/pool/pool';
import type { Settings } from './settings';
import type { Tickets } from './tickets';
import type { Workbench } from './workbench';

export interface Services {
  readonly workbench: Workbench;
  readonly pool: Pool;
  readonly settings: Settings;
  readonly tickets: Tickets;
}

export interface Caller<Batch> {
  /** Aborts when the call is cancelled or superseded, or the window goes. */
  readonly signal: AbortSignal;
  emit(batch: Batch): void;
}

type Returned<Result> = undefined extends Result ? Result | ReturnType<() => void> : Result;

export type Handlers<Some extends Calls> = {
  [Name in keyof Some]: (
    request: RequestOf<Some[Name]>,
    caller: Caller<BatchOf<Some[Name]>>,
  ) => Returned<ResultOf<Some[Name]>> | Promise<Returned<ResultOf<Some[Name]>>>;
};

/** `export const feature` in `main/features/<name>.ts` answers the calls of `protocol/<name>.ts`. */
export interface Feature<Some extends Calls = Calls> {
  readonly calls: Some;
  readonly create: (services: Services) => Handlers<Some>;
}

export function defineFeature<Some extends Calls>(
  calls: Some,
  create: (services: Services) => Handlers<Some>,
): Feature<Some> {
  return { calls, create };
}
