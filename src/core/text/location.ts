import { Refusal, type Phrase } from '../locales/phrase';
import { sayReading } from './phrases';

/** A remark on a place in a text. Lines and columns count from 1. */
export interface Located {
  readonly line: number;
  readonly column: number;
  readonly length: number;
  readonly cause: Phrase;
}

/** Lines are counted only when there is something to report, which keeps reading fast. */
export function locate(text: string, offset: number, cause: Phrase, length = 1): Located {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) {
    line++;
    lineStart = end + 1;
  }
  return { line, column: offset - lineStart + 1, length, cause };
}

export function describeLocated({ line, column, cause }: Located): Phrase {
  return sayReading('located', { line, column, cause });
}

export class ReadError extends Refusal {
  constructor(
    readonly problem: Located,
    /** How many characters were understood before the fault. */
    readonly reach = 0,
  ) {
    super(describeLocated(problem));
  }
}
