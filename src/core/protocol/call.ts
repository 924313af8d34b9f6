import * as z from 'zod/mini';
import { PUZZLE_IDS, type PuzzleId } from '../puzzles/ids';
import { loadSchema } from '../puzzles/parts';

/**
 * One thing that the window may ask of the main process. Each file in `protocol` that exports
 * `calls` is a feature; the window imports its type only, and the main process checks its schemas.
 */
export interface Call<Request = unknown, Result = unknown, Batch = unknown> {
  readonly schema: z.ZodMiniType<Request>;
  /** Never set: it only carries the types. */
  readonly reply?: { result: Result; batch: Batch };
}

export type Calls = Record<string, Call>;
export type RequestOf<Some extends Call> = z.infer<Some['schema']>;
export type ResultOf<Some extends Call> = NonNullable<Some['reply']>['result'];
export type BatchOf<Some extends Call> = NonNullable<Some['reply']>['batch'];

/** `call(schema).returns<Result, Batch>()` */
export function call<Request>(schema: z.ZodMiniType<Request>): {
  returns<Result = undefined, Batch = never>(): Call<Request, Result, Batch>;
} {
  return { returns: () => ({ schema }) };
}

export const nothing = z.undefined();
export const puzzleId = z.enum(PUZZLE_IDS);

async function areBoards(puzzle: PuzzleId, boards: readonly unknown[]): Promise<boolean> {
  const schema = await loadSchema(puzzle);
  return boards.every((board) => schema.safeParse(board).success);
}

/** Adds to a request's schema that each of its boards fits its puzzle's. */
export function checkingBoards<Request extends { puzzle: PuzzleId }>(
  schema: z.ZodMiniType<Request>,
  boardsOf: (request: Request) => readonly unknown[],
): z.ZodMiniType<Request> {
  return schema.check(z.refine((request) => areBoards(request.puzzle, boardsOf(request))));
}

export const oneBoard = { puzzle: puzzleId, board: z.unknown() };

/** For a request that spreads `oneBoard`. */
export function checkingBoard<Request extends { puzzle: PuzzleId; board: unknown }>(
  schema: z.ZodMiniType<Request>,
): z.ZodMiniType<Request> {
  return checkingBoards(schema, ({ board }) => [board]);
}
