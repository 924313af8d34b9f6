import type { Format } from '../format';
import { Refusal, type Phrase } from '../locales/phrase';
import { sayFailure } from '../protocol/failure';
import type { Puzzle } from '../puzzle';
import { ensureHeld } from '../text/write-cases';
import { nameOf, type Case } from './suite';

/** Why a case is only a draft: its board lacks something, or no longer matches its text. */
export function flawOf(puzzle: Puzzle, { board, typed }: Case): Phrase | undefined {
  return puzzle.lacks(board).at(0) ?? (typed === undefined ? undefined : sayFailure('unreadText'));
}

/** The boards of one file's cases. Refuses, by name, a draft or a case that the format can't hold. */
export function readyBoards(
  puzzle: Puzzle,
  format: Format,
  cases: readonly Case[],
  casesBefore = 0,
): unknown[] {
  const boards = cases.map((item, index) => {
    const cause = flawOf(puzzle, item);
    if (cause)
      throw new Refusal(
        sayFailure('draftCase', { name: nameOf(item, casesBefore + index), cause }),
      );
    return item.board;
  });
  ensureHeld(format, boards, (index) => nameOf(cases[index], casesBefore + index));
  return boards;
}
