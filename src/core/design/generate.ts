import { judgeObjection, type Format } from '../format';
import type { GenerateContext, Generator, Profile } from '../generator';
import type { Puzzle } from '../puzzle';

const MOST_ATTEMPTS = 10_000;

/** Whether the board is a complete case that the judge could give. */
export function isJudgeCase<Board>(
  puzzle: Puzzle<Board>,
  format: Format<Board>,
  board: Board,
): boolean {
  return puzzle.lacks(board).length === 0 && !judgeObjection(format, board);
}

export function generateCase<Board>(
  puzzle: Puzzle<Board>,
  generator: Generator<Board>,
  profile: Profile,
  context: GenerateContext<Board>,
): Board {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const board = generator.generate(profile, context);
    if (isJudgeCase(puzzle, context.format, board)) return board;
  }
  throw new Error(
    `The ${profile} profile of ${puzzle.id} makes no case for ${context.format.name}`,
  );
}
