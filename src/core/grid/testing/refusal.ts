import { ReadError } from '../../text/location';
import { readCases } from '../../text/read-cases';

/** Where and why the puzzle's first format refuses a text, as "line:column code". */
export function refusalOf(puzzle, text) {
  try {
    readCases(puzzle, puzzle.formats[0], text);
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    return `${error.problem.line}:${error.problem.column} ${error.problem.cause.code}`;
  }
  return undefined;
}
