import { Option, type Command } from 'commander';
import { judgeObjection } from '@core/format';
import { EXPORT_TARGETS, type ExportTarget } from '@core/judge/reports';
import { judgeOf, loadPuzzle } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import { casesOf } from '@core/suite/suite';
import { exportTests } from '@engine/export/export-tests';
import { judgeFiles } from '@engine/judge-files';
import { GIVEN_CASE_LIMITS } from '@engine/judging/reference';
import { loadCases } from '../cases';
import { formatOption, puzzleArgument } from '../command';
import { say, withReference } from '../judging';
import { tell } from '../terminal';

interface Options {
  format?: string;
  to: ExportTarget;
  out: string;
}

async function exportCases(id: PuzzleId, paths: string[], options: Options): Promise<void> {
  const puzzle = await loadPuzzle(id);
  const { format, tests } = await loadCases(puzzle, options.format, paths);
  const beyond = casesOf({ tests }).filter(({ board }) => judgeObjection(format, board)).length;
  if (beyond > 0) await tell(say('beyondJudge', { count: beyond, judge: judgeOf(format) }));
  await withReference(puzzle, format, async ({ pool }) => {
    const files = await judgeFiles(
      pool,
      { puzzle: id, format: format.name, tests },
      GIVEN_CASE_LIMITS,
    );
    await exportTests(id, format, files, options.to, options.out);
    await tell(say('exported', { count: files.length, path: options.out }));
  });
}

export function register(program: Command): void {
  program
    .command('export')
    .description('write test data, with answers, for hosting a problem')
    .addArgument(puzzleArgument())
    .argument('<cases...>', 'judge files, suites, folders or zips')
    .addOption(formatOption())
    .addOption(
      new Option('--to <host>', 'whose conventions').choices(EXPORT_TARGETS).makeOptionMandatory(),
    )
    .requiredOption(
      '--out <path>',
      'a folder for plain, a zip for luogu and hydro, a JSON file for cph',
    )
    .action(exportCases);
}
