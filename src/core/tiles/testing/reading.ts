import { translate } from '../../locales/translate';
import { readCases } from '../../text/read-cases';

export function read(puzzle, text, formatName = puzzle.formats[0].name) {
  const format = puzzle.formats.find(({ name }) => name === formatName);
  return readCases(puzzle, format, text, { judging: true });
}

/** What the user is told about a text that cannot be read. */
export function complaint(puzzle, text, formatName?) {
  try {
    return read(puzzle, text, formatName);
  } catch (error) {
    return translate(error.phrase, 'en');
  }
}
