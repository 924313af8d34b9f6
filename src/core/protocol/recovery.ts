import * as z from 'zod/mini';
import type { PuzzleId } from '../puzzles/ids';
import type { Ticket } from './bridge';
import { call, nothing, puzzleId } from './call';

/** Work that was never saved, kept in a journal of its own. */
export interface UnsavedWork {
  readonly journal: string;
  readonly title: string;
  readonly puzzle: PuzzleId;
  readonly count: number;
  readonly changedAt: number;
  /** Whether it was in the window when the app last ended. */
  readonly wasOpen: boolean;
}

export interface Restored {
  readonly suiteJson: string;
  readonly title: string;
  readonly file?: Ticket;
  /** The index of the case that was being edited. */
  readonly openCase: number;
}

const journal = z.uuid();

export const calls = {
  /** Newest first. */
  list: call(nothing).returns<UnsavedWork[]>(),
  record: call(
    z.object({
      journal,
      entry: z.string(),
      /** The entry holds the whole suite, and replaces those before it. */
      isWhole: z.boolean(),
      title: z.string(),
      puzzle: puzzleId,
      count: z.int(),
      openCase: z.int(),
      file: z.optional(z.string()),
    }),
  ).returns(),
  restore: call(journal).returns<Restored>(),
  /** The window has left this work for another; it stays in the list. */
  setAside: call(nothing).returns(),
  discard: call(journal).returns(),
};
