import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Phrase } from '@core/locales/phrase';
import type { Case } from '@core/suite/suite';
import { api } from '../api';
import { useNotices } from './notices';
import { useSuite } from './suite';

const CASES_A_BATCH = 200;

/** Checks the answers that came in `.out` and `.ans` files beside the cases. */
export const useStoredAnswers = defineStore('storedAnswers', () => {
  const suite = useSuite();
  /** By board, since editing a board drops its stored answer. */
  const faults = shallowRef({ byBoard: new WeakMap<object, Phrase | undefined>() });

  async function check(signal: AbortSignal): Promise<void> {
    const { byBoard } = faults.value;
    const { puzzle, format } = suite.suite;
    const unchecked = suite.cases.filter(
      ({ board, storedAnswer }) => storedAnswer !== undefined && !byBoard.has(board as object),
    );
    for (let start = 0; start < unchecked.length; start += CASES_A_BATCH) {
      const batch = unchecked.slice(start, start + CASES_A_BATCH);
      const stored = batch.map(({ board, storedAnswer }) => ({
        board,
        ...(storedAnswer as NonNullable<Case['storedAnswer']>),
      }));
      const found = await api.solving('checkStored', { puzzle, format, stored }, { signal });
      batch.forEach(({ board }, index) => byBoard.set(board as object, found[index]));
      faults.value = { byBoard };
    }
  }

  watch(
    [() => suite.opening, () => suite.cases.length, () => suite.format],
    ([, , format], [, , formatBefore], onCleanup) => {
      if (format !== formatBefore) faults.value = { byBoard: new WeakMap() };
      const stop = new AbortController();
      onCleanup(() => stop.abort());
      check(stop.signal).catch(useNotices().report);
    },
    { immediate: true },
  );

  const faultOf = ({ board, storedAnswer }: Case): Phrase | undefined =>
    storedAnswer && faults.value.byBoard.get(board as object);

  return { faultOf };
});
