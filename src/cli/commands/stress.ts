import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import type { Trial } from '@core/judge/reports';
import { describeVerdict } from '@core/judge/verdict';
import { formatOf, loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { writeFolder } from '@engine/files/write-files';
import { stress } from '@engine/judging/stress';
import { formatOption, positiveNumber, puzzleArgument, seedOption } from '../command';
import {
  compilerOption,
  harmless,
  printLine,
  programArgument,
  sanitizeOption,
  say,
  timeLimitOption,
  withContest,
  withReference,
  type ProgramOptions,
} from '../judging';
import { print, tell } from '../terminal';

interface Options extends ProgramOptions {
  seed?: number;
  seconds: number;
  out: string;
}

const DEFAULT_SECONDS = 30;
const SEEDS = 1_000_000;
const LONGEST_SHOWN = 4000;
/** Compiling counts against the time, but must not leave the hunt with none. */
const LEAST_SHARE_FOR_HUNTING = 0.5;

async function printFailure(failure: Trial): Promise<void> {
  const verdict = describeVerdict(failure.verdict);
  const number = failure.culprit + 1;
  await printLine(failure.boards.length > 1 ? say('atCase', { number, verdict }) : verdict);
  for (const part of ['input', 'expected', 'output', 'errors'] as const) {
    const text = failure[part];
    if (part === 'errors' && text === '') continue;
    print('\n');
    await printLine(say(part));
    const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
    print(`${harmless(shown).replace(/\n+$/, '')}\n`);
  }
}

async function hunt(id: PuzzleId, path: string, options: Options): Promise<void> {
  const puzzle = await loadPuzzle(id);
  const { seed = randomInt(SEEDS), out } = options;
  await withReference(puzzle, formatOf(puzzle, options.format), (reference) =>
    withContest(reference, path, options, async (contest) => {
      const left = options.seconds - process.uptime();
      const seconds = Math.max(left, options.seconds * LEAST_SHARE_FOR_HUNTING);
      await tell(say('hunting', { seed, seconds: options.seconds }));
      const { failure, casesTried, casesSkipped } = await stress(contest, { seed, seconds });
      if (casesSkipped > 0) await tell(say('skipped', { count: casesSkipped }));
      if (!failure) {
        await printLine(say('nothingFound', { count: casesTried }));
        return true;
      }
      await printFailure(failure);
      await writeFolder(out, [
        ['counterexample.in', failure.input],
        ['counterexample.ans', failure.expected],
        ['counterexample.out', failure.output],
      ]);
      await tell(say('wroteCounterexample', { count: casesTried, folder: out }));
      return false;
    }),
  );
}

export function register(program: Command): void {
  program
    .command('stress')
    .description('hunt for a case on which a program fails, and shrink it')
    .addArgument(puzzleArgument())
    .addArgument(programArgument())
    .addOption(formatOption())
    .addOption(seedOption())
    .option('--seconds <n>', 'for hunting and shrinking together', positiveNumber, DEFAULT_SECONDS)
    .addOption(timeLimitOption())
    .addOption(sanitizeOption())
    .addOption(compilerOption())
    .option('--out <dir>', 'where to write counterexample.in, .ans and .out', '.')
    .action(hunt);
}
