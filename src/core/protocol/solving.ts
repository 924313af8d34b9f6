import * as z from 'zod/mini';
import type { Phrase } from '../locales/phrase';
import type { Outcome, Unsettled } from '../outcome';
import type { Cost } from '../puzzle';
import type { Progress } from '../search/budget';
import { call, checkingBoard, checkingBoards, oneBoard, puzzleId } from './call';

export type Hint =
  /** There is no move where the goal is reached. */
  | { readonly kind: 'move'; readonly move?: number; readonly remaining: Cost }
  /** `byMove` counts from 1, and is 0 where the case never had a solution. */
  | { readonly kind: 'lost'; readonly byMove?: number }
  | Unsettled;

/** The answers to the boards from `start` on, without their moves. */
export interface AnswerRun {
  readonly start: number;
  readonly outcomes: readonly Outcome[];
}

const manyBoards = { puzzle: puzzleId, boards: z.array(z.unknown()) };

export const calls = {
  solve: call(
    checkingBoard(z.object({ ...oneBoard, seconds: z.number().check(z.positive()) })),
  ).returns<Outcome, Progress>(),

  hint: call(
    checkingBoard(z.object({ ...oneBoard, played: z.array(z.int().check(z.nonnegative())) })),
  ).returns<Hint>(),

  answers: call(checkingBoards(z.object(manyBoards), ({ boards }) => boards)).returns<
    undefined,
    AnswerRun
  >(),

  /** For each board, what is wrong with the answer stored beside it, if anything is. */
  checkStored: call(
    checkingBoards(
      z.object({
        puzzle: puzzleId,
        format: z.string(),
        stored: z.array(z.object({ board: z.unknown(), line: z.string(), format: z.string() })),
      }),
      ({ stored }) => stored.map(({ board }) => board),
    ),
  ).returns<(Phrase | undefined)[]>(),
};
