import * as z from 'zod/mini';
import { PROFILES, type Profile } from '../generator';
import type { Cost } from '../puzzle';
import { MOST_CASES } from '../text/read-cases';
import { call, checkingBoard, oneBoard, puzzleId } from './call';

export interface Abilities {
  readonly profiles: readonly Profile[];
  readonly canHarden: boolean;
}

export interface Harder {
  readonly board: unknown;
  readonly cost: Cost;
}

/** What flipping a cell would make of the answer; no cost means no solution. */
export interface Flip {
  readonly cell: number;
  readonly cost?: Cost;
}

const seed = z.uint32();
const judge = { puzzle: puzzleId, format: z.string() };

export const calls = {
  abilities: call(z.object(judge)).returns<Abilities>(),

  /** Returns the boards as JSON. */
  generate: call(
    z.object({
      ...judge,
      seed,
      profile: z.enum(PROFILES),
      count: z.int().check(z.gte(1), z.lte(MOST_CASES)),
      scale: z.optional(z.number().check(z.gte(0), z.lte(1))),
    }),
  ).returns<string>(),

  harder: call(checkingBoard(z.object({ ...oneBoard, format: z.string(), seed }))).returns<
    undefined,
    Harder
  >(),
  whatIf: call(checkingBoard(z.object(oneBoard))).returns<undefined, Flip[]>(),
};
