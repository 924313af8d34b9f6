import { Option, type Command } from 'commander';
import { describeLimit } from '@core/outcome';
import { sayFailure } from '@core/protocol/failure';
import { loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { loadSolver } from '@core/puzzles/parts';
import type { TableSize } from '@core/solver';
import { casesOf, nameOf } from '@core/suite/suite';
import { answerHere, type Batch, type Printed } from '../answering';
import { loadCases } from '../cases';
import { EXIT, fileArgument, formatOption, positiveNumber, puzzleArgument } from '../command';
import { tell } from '../terminal';

interface Options {
  format?: string;
  method?: string;
  stats?: boolean;
  timeout: number;
  tables: TableSize;
}

async function answer(batch: Batch, { method, stats = false }: Options): Promise<Printed> {
  if (method !== undefined || stats) {
    const { answerByMethod } = await import('../answering-by-method');
    return answerByMethod(batch, method, stats);
  }
  const printed = answerHere(batch, await loadSolver(batch.puzzle.id), true);
  if (printed.unsettled || printed.count === batch.boards.length) return printed;
  const { answerOnWorkers } = await import('../answering-on-workers');
  return answerOnWorkers(batch, printed.count);
}

async function solve(id: PuzzleId, file: string | undefined, options: Options): Promise<void> {
  const puzzle = await loadPuzzle(id);
  const loaded = await loadCases(puzzle, options.format, [file]);
  const cases = casesOf(loaded);
  const batch: Batch = {
    puzzle,
    format: loaded.format,
    boards: cases.map(({ board }) => board),
    milliseconds: options.timeout * 1000,
    tableSize: options.tables,
  };
  const { count, unsettled } = await answer(batch, options);
  if (!unsettled) return;
  const name = nameOf(cases[count], count);
  await tell(sayFailure('unsettledCase', { name, cause: describeLimit(unsettled) }));
  process.exitCode = EXIT.limit;
}

export function register(program: Command): void {
  program
    .command('solve')
    .description('print exactly what the judge expects')
    .addArgument(puzzleArgument())
    .addArgument(fileArgument())
    .addOption(formatOption())
    .option('--method <name>', 'a teaching method, as NAME or NAME:SWITCH,no-SWITCH (see "list")')
    .option('--stats', 'print the method’s counts (default method: the first listed)')
    .option('--timeout <seconds>', 'the time for each case', positiveNumber, 60)
    .addOption(
      new Option('--tables <size>', 'the pattern databases for the 4×4 puzzle')
        .choices(['default', 'large'])
        .default('default'),
    )
    .action(solve);
}
