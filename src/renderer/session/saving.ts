import { readyBoards } from '@core/suite/ready';
import type { Suite } from '@core/suite/suite';
import { writeCases } from '@core/text/write-cases';
import { api } from '../api';
import { useNotices } from '../stores/notices';
import { useQuestions } from '../stores/questions';
import { useSuite } from '../stores/suite';
import { whileBusy } from './busy';
import { say } from './phrases';

async function write({ asNew = false, overwrite = false }): Promise<void> {
  const store = useSuite();
  const notices = useNotices();
  const { suite, origin, opening } = store;
  const file = asNew ? undefined : origin.file;
  const request = {
    suiteJson: JSON.stringify(suite),
    title: origin.title || suite.puzzle,
    file,
    overwrite,
  };
  const saved = await api
    .files('save', request)
    .catch((error) => notices.report(error, say('cannotSave')));
  if (saved?.kind === 'saved') {
    if (store.opening === opening) store.markSaved(suite, { title: saved.title, file: saved.file });
    notices.tell(say('saved', { title: saved.title }));
  } else if (saved?.kind === 'changedOnDisk') {
    const how = await useQuestions().ask<Parameters<typeof write>[0]>({
      title: say('changedOnDisk'),
      text: say('changedOnDiskText', { title: origin.title }),
      options: [
        { value: { asNew: true }, label: say('saveAs') },
        { value: { overwrite: true }, label: say('overwrite') },
      ],
    });
    if (how && store.opening === opening) await write(how);
  }
}

let lastSave: Promise<unknown> = Promise.resolve();

/** Saves wait for each other: each must know what the one before it left in the file. */
export function save({ asNew = false } = {}): Promise<void> {
  const { opening } = useSuite();
  const saved = lastSave.then(() =>
    useSuite().opening === opening ? write({ asNew }) : undefined,
  );
  lastSave = saved.catch(() => undefined);
  return saved;
}

const EXPORTING = { doing: say('solvingAll'), failed: say('cannotExport') };

export async function exportFiles(): Promise<void> {
  const suiteJson = JSON.stringify(useSuite().suite);
  const count = await whileBusy(EXPORTING, (signal) =>
    api.files('export', { suiteJson }, { signal }),
  );
  if (count) useNotices().tell(say('exported', { count }));
}

/** Copies the judge's input or expected output for the current case, or for its whole test. */
export async function copyJudgeText(
  what: 'input' | 'output',
  scope: 'case' | 'test',
): Promise<void> {
  const { suite, puzzle, format, current, slot } = useSuite();
  if (!current || !slot) return;
  const cases = scope === 'case' ? [current] : suite.tests[slot.test].cases;
  const part: Suite = { ...suite, tests: [{ name: '', cases }] };
  await whileBusy(EXPORTING, async (signal) => {
    const text =
      what === 'input'
        ? writeCases(format, readyBoards(puzzle, format, cases))
        : await api.files('expectedOutput', { suiteJson: JSON.stringify(part) }, { signal });
    await api.shell('copyText', text);
    useNotices().tell(say('copied'));
  });
}
