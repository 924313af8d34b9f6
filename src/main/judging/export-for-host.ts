import { join } from 'node:path';
import type { ExportTarget } from '@core/judge/reports';
import { formatOf, loadPuzzle } from '@core/puzzles/catalog';
import type { Suite } from '@core/suite/suite';
import { exportTests, plainFiles } from '@engine/export/export-tests';
import { judgeFiles } from '@engine/judge-files';
import { GIVEN_CASE_LIMITS } from '@engine/judging/reference';
import { mayReplace, pickPaths, pickSavePath } from '../dialogs';
import type { Services } from '../feature';

async function pickFolder(services: Services, names: string[]): Promise<string | undefined> {
  const [folder] = await pickPaths(services, 'folder');
  if (!folder) return undefined;
  const paths = names.map((name) => join(folder, name));
  return (await mayReplace(services, paths)) ? folder : undefined;
}

/** Returns the number of tests written, which is 0 when the user backs out. */
export async function exportForHost(
  services: Services,
  suite: Suite,
  target: ExportTarget,
  signal: AbortSignal,
): Promise<number> {
  const { puzzle: id } = suite;
  const format = formatOf(await loadPuzzle(id), suite.format);
  const pairs = await judgeFiles(services.pool, suite, { ...GIVEN_CASE_LIMITS, signal });
  const path =
    target === 'plain'
      ? await pickFolder(services, Object.keys(plainFiles(id, format, pairs)))
      : await pickSavePath(services, `${id}-${target}`, target === 'cph' ? 'json' : 'zip');
  if (!path) return 0;
  await exportTests(id, format, pairs, target, path);
  return pairs.length;
}
