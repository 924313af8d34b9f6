import type { Command } from 'commander';
import { formatOf, loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { readyBoards } from '@core/suite/ready';
import { casesOf } from '@core/suite/suite';
import { loadCases } from '../cases';
import { fileArgument, formatOption, puzzleArgument } from '../command';
import { outOption, writeOut } from '../write-out';

interface Options {
  format?: string;
  to: string;
  out?: string;
}

async function convert(id: PuzzleId, file: string | undefined, options: Options): Promise<void> {
  const puzzle = await loadPuzzle(id);
  const target = formatOf(puzzle, options.to);
  const cases = casesOf(await loadCases(puzzle, options.format, [file]));
  await writeOut(target, readyBoards(puzzle, target, cases), options.out);
}

export function register(program: Command): void {
  program
    .command('convert')
    .description('rewrite cases in another judge’s format')
    .addArgument(puzzleArgument())
    .addArgument(fileArgument())
    .addOption(formatOption())
    .requiredOption('--to <format>', 'the format to write')
    .addOption(outOption())
    .action(convert);
}
