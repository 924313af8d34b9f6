import { join } from 'node:path';
import { app } from 'electron';
import { calls } from '@core/protocol/recovery';
import { job as restoreJob } from '@engine/jobs/restore';
import { RecoveryFolder } from '@engine/recovery';
import { defineFeature } from '../feature';

export const feature = defineFeature(calls, ({ pool, settings, tickets }) => {
  const folder = new RecoveryFolder(join(app.getPath('userData'), 'unsaved'));

  function markOpen(openJournal: string | undefined): void {
    if (settings.values.openJournal !== openJournal) settings.update({ openJournal });
  }

  return {
    list: async () =>
      (await folder.list()).map(({ journal, title, puzzle, count, changedAt }) => ({
        journal,
        title,
        puzzle,
        count,
        changedAt,
        wasOpen: journal === settings.values.openJournal,
      })),

    async record({ journal, entry, isWhole, file, ...label }) {
      markOpen(journal);
      await folder.record(journal, entry, isWhole, {
        ...label,
        file: file ? tickets.suiteFile(file) : undefined,
      });
    },

    async restore(journal) {
      const { title, file, openCase } = await folder.describe(journal);
      const suiteJson = await pool.run(restoreJob, folder.journalPath(journal), {
        priority: 'interactive',
      });
      markOpen(journal);
      return { suiteJson, title, openCase, file: file && tickets.issueForSaving(file) };
    },

    setAside: () => markOpen(undefined),
    discard: (journal) => folder.discard(journal),
  };
});
