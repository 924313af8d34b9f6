import { defineStore } from 'pinia';
import { watch } from 'vue';
import { explain } from '@core/protocol/failure';
import { journalEntry, type OpenSuite } from '@core/suite/journal';
import type { Suite } from '@core/suite/suite';
import { api } from '../api';
import { useNotices } from '../stores/notices';
import { useQuestions } from '../stores/questions';
import { useSuite, type Origin } from '../stores/suite';
import { say } from './phrases';

const MILLISECONDS_BETWEEN_RECORDS = 600;
/** A journal that has grown this much past its first entry is written afresh. */
const SPARE_CHARACTERS = 16 * 2 ** 20;

interface Journal {
  readonly id: string;
  /** The suite that the journal holds; missing when the next entry has to hold it whole. */
  recorded?: OpenSuite;
  origin?: Origin;
  room: number;
  exists: boolean;
}

const newJournal = (): Journal => ({ id: crypto.randomUUID(), room: 0, exists: false });

/** Keeps unsaved work on disk as it changes, and is the one door from one suite to another. */
export const useRecovery = defineStore('recovery', () => {
  const suite = useSuite();
  const notices = useNotices();
  let journal = newJournal();
  let queue: Promise<unknown> = Promise.resolve();

  async function record(): Promise<void> {
    const target = journal;
    const { suite: now, isChanged, origin, cases } = suite;
    const before = target.room > 0 ? target.recorded : undefined;
    if (isChanged && before === now && target.origin === origin) return;
    target.recorded = undefined;
    if (!isChanged) {
      if (target.exists) await api.recovery('discard', target.id);
      target.exists = false;
      return;
    }
    const entry = journalEntry(before, now);
    target.exists = true;
    await api.recovery('record', {
      ...origin,
      journal: target.id,
      entry,
      isWhole: !before,
      puzzle: now.puzzle,
      count: cases.length,
      openCase: suite.currentIndex,
    });
    target.room = before ? target.room - entry.length : entry.length + SPARE_CHARACTERS;
    target.recorded = now;
    target.origin = origin;
  }

  function flush(): Promise<void> {
    const flushed = queue.then(record);
    queue = flushed.catch(() => undefined);
    return flushed;
  }

  let timer: number | undefined;
  watch([() => suite.suite, () => suite.isChanged, () => suite.origin], () => {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      flush().catch((error) => notices.report(error, say('cannotKeep')));
    }, MILLISECONDS_BETWEEN_RECORDS);
  });

  /** Whether the open work is safe to leave: saved, kept on disk, or given up by the user. */
  async function secure(): Promise<boolean> {
    try {
      // Make it harder, for one, goes on editing while the journal is written.
      do await flush();
      while (suite.isChanged && journal.recorded !== suite.suite);
      return true;
    } catch (error) {
      const options = [{ value: true, label: say('loseChanges') }];
      const text = say('cannotKeepBecause', { cause: explain(error) });
      return (await useQuestions().ask({ title: say('cannotKeep'), text, options })) ?? false;
    }
  }

  /** Opens another suite, or none. Unsaved work is set aside, to be found on the start page. */
  async function switchTo(next?: Suite, origin?: Origin, restoredFrom?: string): Promise<boolean> {
    if (!(await secure())) return false;
    const left = suite.isChanged && journal.exists ? journal.id : undefined;
    journal = restoredFrom ? { id: restoredFrom, room: 0, exists: true } : newJournal();
    notices.leaveSuite();
    suite.open(next, origin, { isSaved: !restoredFrom });
    if (left && next) {
      const choices = [{ label: say('goBack'), run: () => restore(left) }];
      notices.show({ tone: 'plain', text: say('setAside'), choices, isAboutSuite: true });
    }
    if (left && !restoredFrom) await api.recovery('setAside', undefined);
    return true;
  }

  async function restore(id: string): Promise<void> {
    try {
      const { suiteJson, openCase, ...origin } = await api.recovery('restore', id);
      if (await switchTo(JSON.parse(suiteJson) as Suite, origin, id))
        suite.select(suite.cases.at(openCase)?.id);
    } catch (error) {
      notices.report(error, say('cannotOpen'));
    }
  }

  return { secure, switchTo, restore };
});
