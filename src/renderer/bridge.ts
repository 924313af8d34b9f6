import type { Bridge, MainEvent, Reply, Ticket } from '@core/protocol/bridge';
import type { BatchOf, Calls, RequestOf, ResultOf } from '@core/protocol/call';
import { Cancelled, fromFailure } from '@core/protocol/failure';

declare global {
  interface Window {
    readonly searchlight: Bridge;
  }
}

export interface CallOptions<Batch> {
  /** A newer call with the same key cancels this one. */
  readonly key?: string;
  /** Aborting rejects with `Cancelled`, and no batch arrives afterwards. */
  readonly signal?: AbortSignal;
  onBatch?(batch: Batch): void;
}

/** Requests must be plain data: keep what goes into them in `shallowRef`s. */
export type Connection<Some extends Calls> = <Name extends keyof Some & string>(
  name: Name,
  request: RequestOf<Some[Name]>,
  options?: CallOptions<BatchOf<Some[Name]>>,
) => Promise<ResultOf<Some[Name]>>;

const bridge = window.searchlight;
const pending = new Map<number, CallOptions<unknown> & { settle(reply: Reply): void }>();
const listeners = new Set<(event: MainEvent) => void>();
let lastId = 0;

bridge.listen((event) => {
  if (event.type === 'reply') return pending.get(event.id)?.settle(event.reply);
  if (event.type !== 'batch') return listeners.forEach((listener) => listener(event));
  const options = pending.get(event.id);
  if (!options?.signal?.aborted) options?.onBatch?.(event.batch);
});

/** `connect<typeof calls>('solving')` gives the typed calls of that feature. */
export function connect<Some extends Calls>(feature: string): Connection<Some> {
  return async (name, request, options = {}) => {
    const { key, signal } = options;
    if (signal?.aborted) throw new Cancelled();
    const id = ++lastId;
    const cancel = (): void => bridge.cancel(id);
    signal?.addEventListener('abort', cancel);
    try {
      const reply = await new Promise<Reply>((settle) => {
        pending.set(id, { ...options, settle });
        bridge.call({ id, name: `${feature}.${name}`, request, key });
      });
      if (signal?.aborted) throw new Cancelled();
      if ('failure' in reply) throw fromFailure(reply.failure);
      return reply.result as ResultOf<Some[typeof name]>;
    } finally {
      pending.delete(id);
      signal?.removeEventListener('abort', cancel);
    }
  };
}

export function onMainEvent(listener: (event: MainEvent) => void): void {
  listeners.add(listener);
}

export const ticketForDrop = (files: File[]): Promise<Ticket | undefined> => bridge.drop(files);
