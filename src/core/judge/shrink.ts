import { isJudgeCase } from '../design/generate';
import type { Format } from '../format';
import type { Generator } from '../generator';
import type { Puzzle } from '../puzzle';
import { writeCases } from '../text/write-cases';

/** The cases of one run that went wrong. */
export interface Failing<Board> {
  readonly boards: readonly Board[];
  /** The case at which the fault showed. */
  readonly culprit: number;
}

export interface Candidate<Board> {
  readonly boards: readonly Board[];
  /** Its place among the simplifications of its failure. */
  readonly rank: number;
}

export interface Shrinking<Board, Failure> {
  readonly puzzle: Puzzle<Board>;
  readonly format: Format<Board>;
  readonly generator: Generator<Board>;
  /** Tries candidates in order, and gives the first that still fails in the same way. */
  firstFailing(
    candidates: Iterable<Candidate<Board>>,
  ): Promise<{ failure: Failure; rank: number } | undefined>;
}

export function totalSize<Board>(puzzle: Puzzle<Board>, boards: readonly Board[]): number {
  return boards.reduce((sum, board) => sum + puzzle.size(board), 0);
}

/** Fewer cases first. Cuts keep the order, so a fault that needs one case after another stays. */
function* shorterLists<Board>({ boards, culprit }: Failing<Board>): Iterable<readonly Board[]> {
  if (boards.length === 1) return;
  yield [boards[culprit]];
  if (culprit > 0 && boards.length > 2) yield boards.slice(culprit - 1, culprit + 1);
  if (culprit + 1 < boards.length) yield boards.slice(0, culprit + 1);
  for (let cut = boards.length >> 1; cut >= 1; cut >>= 1) {
    for (let start = 0; start < boards.length; start += cut) yield boards.toSpliced(start, cut);
  }
}

/** Ever simpler failures, until none of the last one's simplifications fails. */
export async function* shrink<Board, Failure extends Failing<Board>>(
  start: Failure,
  { puzzle, format, generator, firstFailing }: Shrinking<Board, Failure>,
): AsyncIterable<Failure> {
  const tried = new Set<string>();

  function* simplifications(failure: Failure): Iterable<readonly Board[]> {
    yield* shorterLists(failure);
    for (const [index, board] of failure.boards.entries()) {
      for (const simpler of generator.simplify(board)) {
        if (isJudgeCase(puzzle, format, simpler)) yield failure.boards.with(index, simpler);
      }
    }
  }

  let current = start;
  let resumeAt = 0;
  for (;;) {
    const offered = new Map<string, number>();
    const found = await firstFailing(
      (function* untried() {
        let rank = -1;
        for (const boards of simplifications(current)) {
          if (++rank < resumeAt) continue;
          const input = writeCases(format, boards);
          if (tried.has(input) || offered.has(input)) continue;
          offered.set(input, rank);
          yield { boards, rank };
        }
      })(),
    );
    for (const [input, rank] of offered) if (!found || rank <= found.rank) tried.add(input);
    if (!found && resumeAt === 0) return;
    // After a small step the bolder ones before it most likely pass again, so they wait a round.
    const keptSize =
      found && totalSize(puzzle, found.failure.boards) >= totalSize(puzzle, current.boards);
    resumeAt = keptSize ? found.rank : 0;
    if (found) yield (current = found.failure);
  }
}
