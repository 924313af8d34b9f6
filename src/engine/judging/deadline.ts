const LONGEST_TIMER = 2 ** 31 - 1;

/** Runs work under a signal that ends with `outer`, or in time; then it gives undefined. */
export async function withDeadline<Result>(
  milliseconds: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const timer = setTimeout(abort, Math.min(milliseconds, LONGEST_TIMER));
  outer?.addEventListener('abort', abort);
  try {
    return outer?.aborted ? undefined : await work(stop.signal);
  } catch (error) {
    if (stop.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener('abort', abort);
  }
}
