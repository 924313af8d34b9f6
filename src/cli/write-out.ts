import { Option } from 'commander';
import type { Format } from '@core/format';
import { numberedName } from '@core/text/file-names';
import { splitForJudge, writeCases } from '@core/text/write-cases';
import { print, say, tell } from './terminal';

export const outOption = (): Option =>
  new Option('--out <dir>', 'write numbered files that the judge could hold');

/** Prints the cases as one stream, or splits them into numbered files in a folder. */
export async function writeOut(
  format: Format,
  boards: readonly unknown[],
  folder?: string,
): Promise<void> {
  if (folder === undefined) return print(writeCases(format, boards));
  const { writeFolder } = await import('@engine/files/write-files');
  const files = splitForJudge(format, boards).map(
    (part, index, all) =>
      [`${numberedName(index, all.length)}.in`, writeCases(format, part)] as const,
  );
  await writeFolder(folder, files);
  await tell(say('wrote', { count: files.length, folder }));
}
