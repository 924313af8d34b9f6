import type { Format } from '../format';
import type { Phrase } from '../locales/phrase';
import type { Puzzle } from '../puzzle';
import { quote } from '../text/reader';
import { answerLine, frameAnswer } from '../text/write-cases';
import { checkAnswer } from './check-answer';
import { isFailure, say, wrongAnswer, type SolvedCase, type Verdict } from './verdict';

/** The lines that were taken for one case; undefined once the output has ended. */
interface Entry {
  readonly heading?: string;
  readonly answer?: string;
}

/** A fault in the layout, with the case at which it occurs. */
interface Slip {
  readonly index: number;
  readonly cause: Phrase;
}

/** Exactly what the judge expects for one file. */
export function expectedOutput<Board>(
  format: Format<Board>,
  cases: readonly SolvedCase<Board>[],
): string {
  return cases
    .map(({ board, answer }, index) =>
      frameAnswer(format, answerLine(format, board, answer), index),
    )
    .join('');
}

/** Judges the output for one file of cases, and gives a verdict for each case. */
export function checkOutput<Board>(
  puzzle: Puzzle<Board>,
  format: Format<Board>,
  cases: readonly SolvedCase<Board>[],
  output: string,
): Verdict[] {
  const lines = output
    .trimEnd()
    .split(/\r*\n|\r/)
    .map((line) => line.trimEnd());
  const check = (entries: Entry[]): Verdict[] =>
    entries.map((entry, index) => checkEntry(puzzle, format, cases[index], entry, index));

  const { entries, slip } = readByPosition(format, cases, lines);
  const strict = check(entries);
  if (!slip && !strict.some(isFailure)) return strict;

  const loosely = readIgnoringEmptyLines(format, cases, lines);
  const loose = check(loosely.entries);
  const last = cases.length - 1;
  if (loosely.surplus !== undefined && !loose.some(isFailure)) {
    const explanation = say('surplus', { found: quote(loosely.surplus) });
    return loose.with(last, { ...loose[last], ...wrongAnswer(explanation) });
  }
  if (loose.some(isFailure)) return slip ? loose : strict;

  const { index, cause } = firstMisplacement(entries, strict, slip);
  return loose.with(index, { ...loose[index], kind: 'presentationError', explanation: cause });
}

/** For an output whose answers are all right: the first thing that stands in the wrong place. */
function firstMisplacement(entries: Entry[], strict: Verdict[], slip?: Slip): Slip {
  const index = strict.findIndex(isFailure);
  if (slip && (index < 0 || slip.index < index)) return slip;
  const { heading, answer } = entries[index];
  if (!answer || heading === '') return { index, cause: say('extraEmptyLine') };
  const isIndented = /^\s/.test(answer) || /^\s/.test(heading ?? '');
  return { index, cause: say(isIndented ? 'indented' : 'missingEmptyAnswer') };
}

function checkEntry<Board>(
  puzzle: Puzzle<Board>,
  format: Format<Board>,
  solvedCase: SolvedCase<Board>,
  { heading, answer }: Entry,
  index: number,
): Verdict {
  const wanted = format.heading?.(index + 1);
  if (wanted !== undefined && heading !== wanted) {
    if (!heading) return wrongAnswer(say('noAnswer'));
    return wrongAnswer(say('shouldBe', { found: quote(heading), wanted }));
  }
  return { ...checkAnswer(puzzle, format, solvedCase, answer ?? ''), printed: answer };
}

/** Takes each line from where the format puts it, and notes the first that is out of place. */
function readByPosition<Board>(
  format: Format<Board>,
  cases: readonly SolvedCase<Board>[],
  lines: readonly string[],
): { entries: Entry[]; slip?: Slip } {
  let next = 0;
  let slip: Slip | undefined;
  const entries = cases.map((_, index) => {
    if (format.emptyLine && index > 0 && lines[next++]) {
      slip ??= { index: index - 1, cause: say('missingEmptyLine') };
    }
    const heading = format.heading && lines[next++];
    if (heading === '') slip ??= { index, cause: say('extraEmptyLine') };
    return { heading, answer: lines[next++] };
  });
  if (next < lines.length) slip ??= { index: cases.length - 1, cause: say('extraEmptyLine') };
  return { entries, slip };
}

function readIgnoringEmptyLines<Board>(
  format: Format<Board>,
  cases: readonly SolvedCase<Board>[],
  allLines: readonly string[],
): { entries: Entry[]; surplus?: string } {
  const lines = allLines.filter((line) => line !== '').map((line) => line.trimStart());
  // A board that starts solved is answered by an empty line, unless there are lines to spare.
  const mayBeEmpty = cases.map(({ board, answer }) => answerLine(format, board, answer) === '');
  const headings = format.heading ? cases.length : 0;
  let spare = lines.length - headings - mayBeEmpty.filter((isEmpty) => !isEmpty).length;
  let next = 0;
  const entries = cases.map((_, index) => {
    const heading = format.heading && lines[next++];
    const isLeftOut = mayBeEmpty[index]
      ? spare-- <= 0
      : lines[next] === format.heading?.(index + 2);
    return { heading, answer: isLeftOut ? undefined : lines[next++] };
  });
  return { entries, surplus: lines[next] };
}
