import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { calls } from '@core/protocol/search';
import type { MethodInfo, Setting } from '@core/search/method';
import { defaultSetting } from '@core/search/setting';
import { connect } from '../../bridge';
import { useNotices } from '../../stores/notices';
import { useSuite } from '../../stores/suite';

export const MODES = ['watch', 'race', 'table'] as const;

export const searchApi = connect<typeof calls>('search');

/** What the user has chosen in the Search view. */
export const useSearch = defineStore('search', () => {
  const suite = useSuite();
  const mode = shallowRef<(typeof MODES)[number]>('watch');
  /** Empty until the open puzzle's have arrived. */
  const methods = shallowRef<readonly MethodInfo[]>([]);
  /** The setting that is watched, and its rival in a race. */
  const settings = shallowRef<readonly Setting[]>([]);

  function choose(lane: number, setting: Setting): void {
    settings.value = settings.value.with(lane, setting);
  }

  async function load(): Promise<void> {
    const puzzle = suite.puzzle.id;
    mode.value = 'watch';
    methods.value = [];
    const offered = await searchApi('methods', { puzzle });
    if (puzzle !== suite.puzzle.id) return;
    const [usual, rival] = offered.map(defaultSetting);
    settings.value = [usual, offered.length > 1 ? rival : { ...usual, switches: [] }];
    methods.value = offered;
  }

  watch(
    () => suite.puzzle,
    () => load().catch(useNotices().report),
    { immediate: true, flush: 'sync' },
  );

  return { mode, methods, settings, choose };
});
