import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { RecentFile } from '@core/protocol/files';
import type { UnsavedWork } from '@core/protocol/recovery';
import { api } from '../api';
import { useSuite } from '../stores/suite';

/** What the user can go back to: recent files and unsaved work. */
export const useRecent = defineStore('recent', () => {
  const suite = useSuite();
  const files = shallowRef<readonly RecentFile[]>([]);
  const unsaved = shallowRef<readonly UnsavedWork[]>([]);

  async function refresh(): Promise<void> {
    [files.value, unsaved.value] = await Promise.all([
      api.files('recent', undefined),
      api.recovery('list', undefined),
    ]);
  }

  async function discard(journal: string): Promise<void> {
    await api.recovery('discard', journal);
    await refresh();
  }

  watch(() => suite.origin, refresh, { immediate: true });

  return { files, unsaved, discard };
});
