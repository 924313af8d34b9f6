import type { Command } from 'commander';
import type { CaseReport } from '@core/judge/reports';
import { describeVerdict, isFailure, say as sayVerdict } from '@core/judge/verdict';
import { loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { judgeTests } from '@engine/judging/judge';
import { loadCases } from '../cases';
import { formatOption, puzzleArgument } from '../command';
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
import { print } from '../terminal';

async function printTest(name: string, reports: readonly CaseReport[]): Promise<void> {
  const slowest = reports.reduce((most, { milliseconds }) => Math.max(most, milliseconds), 0);
  const verdict = sayVerdict(reports.find(isFailure)?.kind ?? 'accepted');
  await printLine(
    say('atTest', { name: harmless(name), verdict, milliseconds: Math.round(slowest) }),
  );
  for (const [index, report] of reports.entries()) {
    if (report.explanation) {
      print('  ');
      await printLine(say('atCase', { number: index + 1, verdict: describeVerdict(report) }));
    }
    if (report.beyondJudge) {
      print('  ');
      await printLine(sayVerdict('beyondJudge', { cause: report.beyondJudge }));
    }
    if (report.errors && isFailure(report)) {
      print(`${harmless(report.errors).trimEnd().replace(/^/gm, '  | ')}\n`);
    }
  }
}

async function judge(
  id: PuzzleId,
  path: string,
  casePaths: string[],
  options: ProgramOptions,
): Promise<void> {
  const puzzle = await loadPuzzle(id);
  const { format, tests } = await loadCases(puzzle, options.format, casePaths);
  await withReference(puzzle, format, (reference) =>
    withContest(reference, path, options, async (contest) => {
      const boards = tests.map(({ cases }) => cases.map(({ board }) => board));
      const reports = await judgeTests(contest, await reference.solveTests(boards));
      let next = 0;
      for (const { name, cases } of tests) {
        await printTest(name, reports.slice(next, (next += cases.length)));
      }
      const passed = reports.filter(({ kind }) => kind === 'accepted').length;
      await printLine(say('tally', { passed, count: reports.length }));
      return passed === reports.length;
    }),
  );
}

export function register(program: Command): void {
  program
    .command('judge')
    .description('run a program on cases and judge it')
    .addArgument(puzzleArgument())
    .addArgument(programArgument())
    .argument('<cases...>', 'judge files, suites, folders or zips')
    .addOption(formatOption())
    .addOption(timeLimitOption())
    .addOption(sanitizeOption())
    .addOption(compilerOption())
    .action(judge);
}
