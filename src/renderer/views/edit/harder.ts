import { onScopeDispose, shallowRef, watch } from 'vue';
import { phrases } from '@core/locales/phrase';
import type { texts } from '@core/locales/window/edit';
import type { Harder } from '@core/protocol/design';
import { api } from '../../api';
import type { Binding } from '../../commands/bindings';
import { useNotices } from '../../stores/notices';
import { useSuite } from '../../stores/suite';

const say = phrases<typeof texts>('window/edit');

/** "Make it harder": the board changes live, and the whole run is one step of undo. */
export function useHarder(): Required<Omit<Binding, 'enabled'>> {
  const suite = useSuite();
  const running = shallowRef<AbortController>();
  let expected: unknown;

  function stop(): void {
    running.value?.abort();
    running.value = undefined;
  }

  async function start(): Promise<void> {
    const run = (running.value = new AbortController());
    const { board, puzzle, format } = suite;
    expected = board;
    function onBatch(harder: Harder): void {
      expected = harder.board;
      suite.setBoard(harder.board, run);
    }
    const request = { puzzle: puzzle.id, format: format.name, board, seed: Date.now() >>> 0 };
    try {
      await api.design('harder', request, { signal: run.signal, onBatch });
      useNotices().tell(say(expected === board ? 'noHarder' : 'hardest'));
    } finally {
      if (running.value === run) stop();
    }
  }

  // The user's own edit, an undo or another case takes the board back.
  watch(
    () => suite.board,
    (board) => board !== expected && stop(),
    { flush: 'sync' },
  );
  onScopeDispose(stop);

  return { checked: () => !!running.value, run: () => (running.value ? stop() : start()) };
}
