/**
 * Tries items several at a time, and gives the result of the earliest that has one, just as trying
 * them in turn would. Attempts at later items are aborted, and have ended when it returns.
 */
export async function firstMatch<Item, Result>(
  items: Iterable<Item>,
  lanes: number,
  signal: AbortSignal | undefined,
  attempt: (item: Item, signal: AbortSignal) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  signal?.throwIfAborted();
  const iterator = items[Symbol.iterator]();
  const running = new Map<number, AbortController>();
  let started = 0;
  let earliest = Infinity;
  let settle = (): Result | undefined => undefined;

  function decide(index: number, ending: () => Result | undefined): void {
    if (index > earliest) return;
    earliest = index;
    settle = ending;
    for (const [other, stop] of running) if (other > index) stop.abort();
  }

  async function lane(): Promise<void> {
    while (earliest === Infinity) {
      const next = iterator.next();
      if (next.done) return;
      const index = started++;
      const stop = new AbortController();
      running.set(index, stop);
      await attempt(next.value, stop.signal).then(
        (result) => result !== undefined && decide(index, () => result),
        (error: unknown) =>
          decide(index, () => {
            throw error;
          }),
      );
      running.delete(index);
    }
  }

  const abort = (): void => decide(-1, () => void signal?.throwIfAborted());
  signal?.addEventListener('abort', abort);
  await Promise.all(Array.from({ length: lanes }, lane));
  signal?.removeEventListener('abort', abort);
  return settle();
}
