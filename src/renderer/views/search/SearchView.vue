<script setup lang="ts">
import { computed } from 'vue';
import { texts } from '@core/locales/search/view';
import { bindCommands, isEnabled } from '../../commands/bindings';
import CommandButton from '../../controls/CommandButton.vue';
import { useLayout } from '../../stores/layout';
import { useSuite } from '../../stores/suite';
import { useTexts, words } from '../../words';
import MethodPicker from './MethodPicker.vue';
import MethodTable from './MethodTable.vue';
import RacePane from './RacePane.vue';
import { MODES, useSearch } from './store';
import WatchPane from './WatchPane.vue';

const PANES = { watch: WatchPane, race: RacePane, table: MethodTable };

const t = useTexts(texts);
const suite = useSuite();
const layout = useLayout();
const search = useSearch();
const action = computed(() => ['cancelSearch', 'searchAgain'].find(isEnabled));

for (const mode of MODES) {
  bindCommands({
    [`search-${mode}`]: { run: () => (search.mode = mode), checked: () => search.mode === mode },
  });
}
</script>

<template>
  <div v-if="suite.lacks.length > 0" class="empty">
    {{ t.draft({ cause: words(suite.lacks[0]) }) }}
  </div>
  <div v-else-if="layout.hidesAnswers" class="empty">
    {{ t.hidden }}
    <CommandButton command="hideAnswers" labelled />
  </div>
  <div v-else class="search">
    <template v-if="search.methods.length > 0">
      <div v-show="!layout.isPresenting" class="toolbar">
        <div class="modes row" role="group" :aria-label="t.modes">
          <CommandButton
            v-for="mode in MODES"
            :key="mode"
            class="quiet"
            :command="`search-${mode}`"
            :label="t[mode]"
            labelled
          />
        </div>
        <MethodPicker v-if="search.mode === 'watch'" class="spacer" :lane="0" />
        <span v-else class="spacer" />
        <CommandButton v-if="action" :command="action" labelled />
      </div>
      <component :is="PANES[search.mode]" />
    </template>
  </div>
</template>

<style scoped>
.search {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.toolbar {
  flex-wrap: nowrap;
  align-items: start;
  gap: 10px;
  border-bottom: 1px solid var(--line);
}

.modes {
  flex: none;
  gap: 0;
  padding: 1px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--panel);

  .button {
    height: 26px;
    border-radius: 6px;
  }
}
</style>
