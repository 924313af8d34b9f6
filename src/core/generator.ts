import type { Random } from './design/random';
import type { Format } from './format';

export const PROFILES = ['random', 'edge', 'unsolvable', 'hard'] as const;
export type Profile = (typeof PROFILES)[number];

export interface GenerateContext<Board> {
  readonly random: Random;
  /** From 0, the smallest boards that the format's judge gives, to 1, its largest. */
  readonly scale: number;
  readonly format: Format<Board>;
}

/** Makes and varies a puzzle's cases: `export const generator` in its `generate.ts`. */
export interface Generator<Board = unknown> {
  /** The profiles that make sense for this format; the first is `random`. */
  profiles(format: Format<Board>): readonly Profile[];
  /** The caller tries again when the board lacks something or the judge would not give it. */
  generate(profile: Profile, context: GenerateContext<Board>): Board;
  /**
   * Simpler boards, the boldest cuts first; the caller drops those that are no legal case.
   * Each is strictly simpler in some order, so that shrinking ends.
   */
  simplify(board: Board): Iterable<Board>;
  /** One small random edit that keeps the size, for "Make it harder". */
  tweak?(board: Board, random: Random): Board;
}
