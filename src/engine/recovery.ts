import { appendFile, readdir, readFile, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { puzzleId } from '@core/protocol/call';
import { writeAtomically } from './files/write-files';

const labelShape = z.object({
  title: z.string(),
  puzzle: puzzleId,
  count: z.number(),
  openCase: z.number(),
  /** The suite file that the work belongs to, and what that held. */
  file: z.optional(z.object({ path: z.string(), digest: z.string() })),
});
export type Label = z.infer<typeof labelShape>;

export interface KeptWork extends Label {
  readonly journal: string;
  readonly changedAt: number;
}

/** A folder of unsaved work: for each, a journal of changes and a small label that describes it. */
export class RecoveryFolder {
  private lastLabel = '';

  constructor(private readonly folder: string) {}

  journalPath(journal: string): string {
    return join(this.folder, `${journal}.jsonl`);
  }

  async record(journal: string, entry: string, isWhole: boolean, label: Label): Promise<void> {
    const text = JSON.stringify(label);
    if (isWhole || this.lastLabel !== journal + text)
      await writeAtomically(this.labelPath(journal), text);
    this.lastLabel = journal + text;
    if (isWhole) await writeAtomically(this.journalPath(journal), entry);
    else await appendFile(this.journalPath(journal), entry, { flush: true });
  }

  async describe(journal: string): Promise<KeptWork> {
    const label = labelShape.parse(JSON.parse(await readFile(this.labelPath(journal), 'utf8')));
    return { ...label, journal, changedAt: (await stat(this.journalPath(journal))).mtimeMs };
  }

  /** Newest first. A label whose journal was never written stands for no work. */
  async list(): Promise<KeptWork[]> {
    const names = await readdir(this.folder).catch(() => []);
    const journals = names
      .filter((name) => name.endsWith('.json'))
      .map((name) => basename(name, '.json'));
    const described = await Promise.allSettled(journals.map((journal) => this.describe(journal)));
    return described
      .flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))
      .sort((a, b) => b.changedAt - a.changedAt);
  }

  async discard(journal: string): Promise<void> {
    await rm(this.labelPath(journal), { force: true });
    await rm(this.journalPath(journal), { force: true });
  }

  private labelPath(journal: string): string {
    return join(this.folder, `${journal}.json`);
  }
}
