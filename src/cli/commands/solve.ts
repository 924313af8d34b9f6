import { Option, type Command } from 'commander';
import { describeLimit } from '@core/outcome';
import { sayFailure } from '@core/protocol/failure';
import { loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { loadSolver } from '@core/puzzles/parts';
import type { Solver, TableSize } from '@core/solver';
import { casesOf, nameOf } from '@core/suite/suite';
import type { Taker } from '@engine/files/load-tests';
import { answerHere, EarlyAnswers, type Batch, type Printed } from '../answering';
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

async function answer(batch: Batch, solver: Solver): Promise<Printed> {
  const printed = answerHere(batch, solver, true);
  if (printed.unsettled || printed.count === batch.boards.length) return printed;
  const { answerOnWorkers } = await import('../answering-on-workers');
  return answerOnWorkers(batch, printed.count);
}

async function teach(batch: Batch, { method, stats = false }: Options): Promise<Printed> {
  const { answerByMethod } = await import('../answering-by-method');
  return answerByMethod(batch, method, stats);
}

async function solve(id: PuzzleId, file: string | undefined, options: Options): Promise<void> {
  const puzzle = await loadPuzzle(id);
  const solver = options.method !== undefined || options.stats ? undefined : await loadSolver(id);
  const job = { puzzle, milliseconds: options.timeout * 1000, tableSize: options.tables };
  const early = new EarlyAnswers();
  const taker: Taker | undefined = solver && ((format) => early.taker({ ...job, format }, solver));
  const loaded = await loadCases(puzzle, options.format, [file], taker);
  early.print();

  const cases = casesOf(loaded);
  const boards = cases.map(({ board }) => board);
  const batch: Batch = { ...job, format: loaded.format, boards, casesBefore: early.count };
  const { count, unsettled } = await (solver ? answer(batch, solver) : teach(batch, options));
  if (!unsettled) return;
  const name = nameOf(cases[count], early.count + count);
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
