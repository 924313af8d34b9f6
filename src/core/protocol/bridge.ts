import type { Failure } from './failure';

export const CHANNEL = { call: 'call', cancel: 'cancel', drop: 'drop', event: 'event' } as const;

/** How many recent files the main process keeps, and the window lists. */
export const MOST_RECENT = 8;

export interface Envelope {
  readonly id: number;
  /** A feature and one of its calls, as in `solving.hint`. */
  readonly name: string;
  readonly request: unknown;
  /** A newer call with the same key cancels this one. */
  readonly key?: string;
}

export type Reply = { readonly result: unknown } | { readonly failure: Failure };

/** Stands for paths that the user picked; the window never names a path itself. */
export type Ticket = string;

export interface Launch {
  readonly ticket?: Ticket;
  readonly puzzle?: string;
}

export type MainEvent =
  | { readonly type: 'batch'; readonly id: number; readonly batch: unknown }
  /** It travels the way of the batches, so that it cannot overtake them. */
  | { readonly type: 'reply'; readonly id: number; readonly reply: Reply }
  | { readonly type: 'command'; readonly command: string }
  | { readonly type: 'launch'; readonly launch: Launch }
  | { readonly type: 'closing' };

/** All that the preload script gives the window. */
export interface Bridge {
  call(envelope: Envelope): void;
  cancel(id: number): void;
  /** Takes the `File` objects of a drop. */
  drop(files: readonly unknown[]): Promise<Ticket | undefined>;
  listen(listener: (event: MainEvent) => void): void;
}
