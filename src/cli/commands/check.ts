import type { Command } from 'commander';
import { describeVerdict, isFailure } from '@core/judge/verdict';
import { aboutFile } from '@core/protocol/failure';
import { loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { casesOf } from '@core/suite/suite';
import { decode, readBytes } from '@engine/files/read-text';
import { loadCases } from '../cases';
import { EXIT, formatOption, puzzleArgument } from '../command';
import { printLine, say, withReference } from '../judging';

async function check(
  id: PuzzleId,
  inputPath: string,
  outputPath: string,
  options: { format?: string },
): Promise<void> {
  const puzzle = await loadPuzzle(id);
  const loaded = await loadCases(puzzle, options.format, [inputPath]);
  const output = await aboutFile(outputPath, () =>
    readBytes(outputPath === '-' ? undefined : outputPath),
  );
  await withReference(puzzle, loaded.format, async (reference) => {
    const cases = await reference.solve(casesOf(loaded).map(({ board }) => board));
    const verdicts = await reference.check(cases, decode(output).text);
    for (const [index, verdict] of verdicts.entries()) {
      if (!verdict.explanation) continue;
      await printLine(say('atCase', { number: index + 1, verdict: describeVerdict(verdict) }));
    }
    const passed = verdicts.filter((verdict) => !isFailure(verdict)).length;
    await printLine(say('tally', { passed, count: verdicts.length }));
    if (passed < verdicts.length) process.exitCode = EXIT.negative;
  });
}

export function register(program: Command): void {
  program
    .command('check')
    .description('judge an output and explain the verdict')
    .addArgument(puzzleArgument())
    .argument('<input>', 'the cases')
    .argument('<output>', 'what a program printed for them, or - for standard input')
    .addOption(formatOption())
    .action(check);
}
