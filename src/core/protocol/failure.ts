import type { texts } from '../locales/core/failures';
import { phrases, Refusal, type Phrase } from '../locales/phrase';

export const sayFailure = phrases<typeof texts>('core/failures');

/** The work was cancelled or superseded; nobody needs to be told. */
export class Cancelled extends Error {}

/** An error as plain data, to cross a thread or a process. */
export type Failure = { cancelled: true } | { phrase: Phrase };

const SYSTEM_CAUSES = [
  'ENOENT',
  'EACCES',
  'EPERM',
  'EROFS',
  'ENOSPC',
  'EDQUOT',
  'EISDIR',
  'ENOTDIR',
  'EBUSY',
] as const;

/** Any error in words for the user. */
export function explain(error: unknown): Phrase {
  if (error instanceof Refusal) return error.phrase;
  const { code, message = String(error) } = Object(error) as { code?: string; message?: string };
  const cause = SYSTEM_CAUSES.find((known) => known === code);
  return cause ? sayFailure(cause) : sayFailure('unexpected', { message });
}

/** Names the file that an error of `work` is about. */
export async function aboutFile<Result>(
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    throw new Refusal(sayFailure('inFile', { file, cause: explain(error) }));
  }
}

export function toFailure(error: unknown): Failure {
  return error instanceof Cancelled ? { cancelled: true } : { phrase: explain(error) };
}

export function fromFailure(failure: Failure): Error {
  return 'phrase' in failure ? new Refusal(failure.phrase) : new Cancelled();
}
