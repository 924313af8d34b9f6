import { readFile } from 'node:fs/promises';
import { replayJournal } from '@core/suite/journal';
import { readSuite, writeSuite } from '@core/suite/suite-file';
import { defineJob } from '../pool/job';

/** The suite in a journal, as JSON, checked like any suite file. */
export const job = defineJob<string, string>('restore', async (path) => {
  const suite = replayJournal(await readFile(path, 'utf8'));
  return JSON.stringify(await readSuite(writeSuite(suite)));
});
