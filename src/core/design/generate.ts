import { judgeObjection, type Format } from '../format';
import type { GenerateContext, Generator, Profile } from '../generator';
import type { Puzzle } from '../puzzle';
import { Random } from './random';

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

export interface Order<Board> {
  readonly format: Format<Board>;
  readonly profile: Profile;
  readonly seed: number;
  readonly count: number;
  /** From 0 to 1; without it the sizes vary, leaning to the large. */
  readonly scale?: number;
}

/** Asking again avoids most repeats; a puzzle with few cases must still repeat them in the end. */
const ATTEMPTS_AT_A_NEW_CASE = 4;

export function* generateCases<Board>(
  puzzle: Puzzle<Board>,
  generator: Generator<Board>,
  { format, profile, seed, count, scale }: Order<Board>,
): Iterable<Board> {
  const random = new Random(seed);
  const recent = new Set<string>();
  for (let made = 0, attempts = 0; made < count;) {
    const context = { random, format, scale: scale ?? Math.min(1, 0.2 + 1.2 * random.fraction()) };
    const board = generateCase(puzzle, generator, profile, context);
    const text = format.write(board);
    if (recent.has(text) && ++attempts < ATTEMPTS_AT_A_NEW_CASE) continue;
    if (recent.size === 10_000) recent.clear();
    recent.add(text);
    made++;
    attempts = 0;
    yield board;
  }
}
