import type { Command } from 'commander';
import { judgeObjection, type Format } from '@core/format';
import type { Phrase } from '@core/locales/phrase';
import { aboutFile, sayFailure } from '@core/protocol/failure';
import type { Puzzle } from '@core/puzzle';
import { formatOf, judgeOf, loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { flawOf } from '@core/suite/ready';
import { casesOf, nameOf, type Suite } from '@core/suite/suite';
import { describeLocated } from '@core/text/location';
import { sayReading } from '@core/text/phrases';
import { readCases } from '@core/text/read-cases';
import { suiteIn } from '@engine/files/load-tests';
import { readSources, type Source } from '@engine/files/sources';
import { EXIT, fileArgument, formatOption, puzzleArgument } from '../command';
import { print, say, words } from '../terminal';

interface Finding {
  readonly count: number;
  readonly objection?: Phrase;
}

function inText(puzzle: Puzzle, format: Format, { text, isAscii }: Source): Finding {
  const { boards, departure } = readCases(puzzle, format, text, { judging: true });
  const byteOrderMark = { line: 1, column: 1, length: 1, cause: sayReading('notAscii') };
  const first = departure ?? (isAscii ? undefined : byteOrderMark);
  return { count: boards.length, objection: first && describeLocated(first) };
}

function inSuite(puzzle: Puzzle, format: Format, suite: Suite): Finding {
  const cases = casesOf(suite);
  for (const [index, item] of cases.entries()) {
    const cause = flawOf(puzzle, item) ?? judgeObjection(format, item.board);
    if (!cause) continue;
    return {
      count: cases.length,
      objection: sayFailure('inFile', { file: nameOf(item, index), cause }),
    };
  }
  return { count: cases.length };
}

async function validate(
  id: PuzzleId,
  path: string | undefined,
  options: { format?: string },
): Promise<void> {
  const puzzle = await loadPuzzle(id);
  for (const source of await readSources(path === undefined || path === '-' ? [] : [path])) {
    const suite = source.isSuite ? await suiteIn(source, id) : undefined;
    const format = formatOf(puzzle, options.format ?? suite?.format);
    const { count, objection } = await aboutFile(source.file, () =>
      suite ? inSuite(puzzle, format, suite) : inText(puzzle, format, source),
    );
    const cause = objection ?? say('valid', { count, judge: judgeOf(format) });
    print(`${await words(sayFailure('inFile', { file: source.file, cause }))}\n`);
    if (objection) process.exitCode = EXIT.negative;
  }
}

export function register(program: Command): void {
  program
    .command('validate')
    .description('tell whether the judge could hold a file')
    .addArgument(puzzleArgument())
    .addArgument(fileArgument())
    .addOption(formatOption())
    .action(validate);
}
