import type { Format } from '../format';
import { Refusal } from '../locales/phrase';
import { sayFailure } from '../protocol/failure';
import type { Puzzle } from '../puzzle';
import { ensureHeld } from '../text/write-cases';
import { nameOf, type Case } from './suite';

/** The boards of one file's cases. Refuses, by name, a draft or a case that the format can't hold. */
export function readyBoards(
  puzzle: Puzzle,
  format: Format,
  cases: readonly Case[],
  casesBefore = 0,
): unknown[] {
  const boards = cases.map((item, index) => {
    const cause = puzzle.lacks(item.board).at(0);
    if (cause)
      throw new Refusal(
        sayFailure('draftCase', { name: nameOf(item, casesBefore + index), cause }),
      );
    return item.board;
  });
  ensureHeld(format, boards, (index) => nameOf(cases[index], casesBefore + index));
  return boards;
}
