import { Option, type Command } from 'commander';
import { generateCases } from '@core/design/generate';
import { PROFILES, type Profile } from '@core/generator';
import { Refusal } from '@core/locales/phrase';
import { formatOf, loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { loadGenerator } from '@core/puzzles/parts';
import { MOST_CASES } from '@core/text/read-cases';
import { formatOption, integerFrom, puzzleArgument, seedOption } from '../command';
import { say } from '../terminal';
import { outOption, writeOut } from '../write-out';

interface Options {
  format?: string;
  seed: number;
  count: number;
  profile: Profile;
  out?: string;
}

async function generate(id: PuzzleId, options: Options): Promise<void> {
  const [puzzle, generator] = await Promise.all([loadPuzzle(id), loadGenerator(id)]);
  const format = formatOf(puzzle, options.format);
  const known = generator.profiles(format);
  if (!known.includes(options.profile)) {
    throw new Refusal(say('unknownProfile', { profile: options.profile, known: known.join(', ') }));
  }
  await writeOut(
    format,
    [...generateCases(puzzle, generator, { ...options, format })],
    options.out,
  );
}

export function register(program: Command): void {
  program
    .command('generate')
    .description('make seeded cases within the judge’s limits')
    .addArgument(puzzleArgument())
    .addOption(formatOption())
    .addOption(seedOption().default(1))
    .option('--count <n>', 'how many cases', integerFrom(1, MOST_CASES), 1)
    .addOption(
      new Option('--profile <name>', 'the kind of case').choices(PROFILES).default('random'),
    )
    .addOption(outOption())
    .action(generate);
}
