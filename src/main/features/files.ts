import { basename, dirname, join, parse } from 'node:path';
import { MOST_RECENT } from '@core/protocol/bridge';
import { calls, type Saved } from '@core/protocol/files';
import type { PuzzleId } from '@core/puzzles/ids';
import { isSuiteName, SUITE_EXTENSION, type Suite } from '@core/suite/suite';
import { checkSuite } from '@core/suite/suite-file';
import { numberedName } from '@core/text/file-names';
import { writeAtomically } from '@engine/files/write-files';
import { job as openJob } from '@engine/jobs/open';
import { job as saveJob } from '@engine/jobs/save';
import { judgeFiles, type JudgeFile } from '@engine/judge-files';
import { mayReplace, pickPaths, pickSavePath } from '../dialogs';
import { defineFeature } from '../feature';

const SECONDS_FOR_AN_EXPORTED_CASE = 60;
const priority = 'interactive';

export const feature = defineFeature(calls, (services) => {
  const { pool, settings, tickets } = services;

  function remember(path: string, puzzle: PuzzleId): void {
    const others = settings.values.recent.filter((entry) => entry.path !== path);
    settings.update({ recent: [{ path, puzzle }, ...others].slice(0, MOST_RECENT) });
  }

  async function filesOf(
    suiteJson: string,
    signal: AbortSignal,
    asOneStream: boolean,
  ): Promise<[Suite, JudgeFile[]]> {
    const suite = await checkSuite(JSON.parse(suiteJson));
    const { tableSize } = settings.values.preferences;
    const milliseconds = SECONDS_FOR_AN_EXPORTED_CASE * 1000;
    return [suite, await judgeFiles(pool, suite, { milliseconds, tableSize, signal, asOneStream })];
  }

  /** Asks where the files go: the path of each, without its extension. */
  async function pickStems(count: number, title: string): Promise<string[]> {
    if (count === 1) {
      const stem = (await pickSavePath(services, title, 'in'))?.slice(0, -'.in'.length);
      return stem && (await mayReplace(services, [`${stem}.out`])) ? [stem] : [];
    }
    const [folder] = await pickPaths(services, 'folder');
    if (!folder) return [];
    const stems = Array.from({ length: count }, (_, index) =>
      join(folder, numberedName(index, count)),
    );
    return (await mayReplace(
      services,
      stems.flatMap((stem) => [`${stem}.in`, `${stem}.out`]),
    ))
      ? stems
      : [];
  }

  return {
    async pick(what) {
      const paths = await pickPaths(services, what);
      return paths.length > 0 ? tickets.issue(paths) : undefined;
    },

    recent: () =>
      settings.values.recent.map(({ path, puzzle }) => ({
        ticket: tickets.issue([path]),
        name: basename(path),
        folder: dirname(path),
        puzzle,
      })),

    async read({ source, ...choices }, { signal }) {
      const paths = 'ticket' in source ? tickets.paths(source.ticket) : [];
      const request = { ...choices, source: 'ticket' in source ? { paths } : source };
      const { digest, puzzle, ...opened } = await pool.run(openJob, request, { priority, signal });
      if (paths.length !== 1)
        return { ...opened, title: paths.length > 1 ? basename(dirname(paths[0])) : '' };

      const [path] = paths;
      if (puzzle) remember(path, puzzle);
      const isSuiteFile = digest && isSuiteName(path);
      return {
        ...opened,
        title: parse(path).name,
        file: isSuiteFile ? tickets.issueForSaving({ path, digest }) : undefined,
      };
    },

    async save({ suiteJson, title, file, overwrite }): Promise<Saved> {
      const known = file === undefined ? undefined : tickets.suiteFile(file);
      const path = known?.path ?? (await pickSavePath(services, title, SUITE_EXTENSION));
      if (!path) return { kind: 'cancelled' };
      const request = { path, suiteJson, digest: overwrite ? undefined : known?.digest };
      const saved = await pool.run(saveJob, request, { priority });
      if (saved === 'changedOnDisk') return { kind: saved };
      remember(path, saved.puzzle);
      return {
        kind: 'saved',
        title: parse(path).name,
        file: tickets.issueForSaving({ path, digest: saved.digest }),
      };
    },

    async export({ suiteJson }, { signal }) {
      const [suite, files] = await filesOf(suiteJson, signal, false);
      const stems = await pickStems(files.length, suite.puzzle);
      for (const [index, stem] of stems.entries()) {
        signal.throwIfAborted();
        await writeAtomically(`${stem}.in`, files[index].input, { durable: false });
        await writeAtomically(`${stem}.out`, files[index].output, { durable: false });
      }
      return stems.length * 2;
    },

    async expectedOutput({ suiteJson }, { signal }) {
      const [, [{ output }]] = await filesOf(suiteJson, signal, true);
      return output;
    },
  };
});
