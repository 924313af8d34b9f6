import * as z from 'zod/mini';
import type { Phrase } from '../locales/phrase';
import type { PuzzleId } from '../puzzles/ids';
import type { Ticket } from './bridge';
import { call, nothing, puzzleId } from './call';

// Suites cross as JSON text: one string passes two processes far faster than many small objects.

const judge = z.object({ puzzle: puzzleId, format: z.optional(z.string()) });
export type JudgeChoice = z.infer<typeof judge>;

/** One way to read some text. */
export interface Candidate {
  readonly puzzle: PuzzleId;
  readonly format: string;
  readonly isStrict: boolean;
  readonly count: number;
  readonly firstBoard: unknown;
}

export interface OpenedDoubt {
  /** Counts through the whole suite. */
  readonly caseIndex: number;
  readonly remark: Phrase;
  readonly otherReading?: unknown;
}

export interface Opened {
  readonly title: string;
  /** Missing where several candidates tie, and the user has to choose. */
  readonly suiteJson?: string;
  /** The best first; empty for a suite file. */
  readonly candidates: readonly Candidate[];
  readonly doubts: readonly OpenedDoubt[];
  /** Remarks on answer files that could not be matched to their cases. */
  readonly remarks: readonly Phrase[];
  /** Set for a suite file, which Save writes back to. */
  readonly file?: Ticket;
}

export interface RecentFile {
  readonly ticket: Ticket;
  readonly name: string;
  readonly folder: string;
  readonly puzzle: PuzzleId;
}

export type Saved =
  | { readonly kind: 'saved'; readonly file: Ticket; readonly title: string }
  | { readonly kind: 'changedOnDisk' | 'cancelled' };

const suiteJson = z.string();

export const calls = {
  pick: call(z.enum(['files', 'folder'])).returns<Ticket | undefined>(),
  recent: call(nothing).returns<RecentFile[]>(),

  read: call(
    z.object({
      source: z.union([z.object({ ticket: z.string() }), z.object({ text: z.string() })]),
      /** Tried first. */
      preferred: z.optional(judge),
      /** Tried alone. */
      forced: z.optional(judge),
    }),
  ).returns<Opened>(),

  /** Without a file, asks for one. */
  save: call(
    z.object({
      suiteJson,
      title: z.string(),
      file: z.optional(z.string()),
      overwrite: z.boolean(),
    }),
  ).returns<Saved>(),

  /** Asks where to write the inputs and expected outputs; returns how many files it wrote. */
  export: call(z.object({ suiteJson })).returns<number>(),

  /** The expected output for all the cases as one stream. */
  expectedOutput: call(z.object({ suiteJson })).returns<string>(),
};
