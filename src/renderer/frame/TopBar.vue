<script setup lang="ts">
import { Download, Settings } from '@lucide/vue';
import { texts } from '@core/locales/window/frame';
import { about } from '@core/puzzles/catalog';
import CommandButton from '../controls/CommandButton.vue';
import CommandMenu from '../controls/CommandMenu.vue';
import { useLayout } from '../stores/layout';
import { useSuite } from '../stores/suite';
import { VIEWS } from '../views/catalog';
import { useTexts, words } from '../words';
import { SETTINGS_MENU } from './settings-menu';
import { COMMANDS } from '../commands/table';

/** The groups of the File menu that write something out. */
const EXPORTS = [3, 4].map((group) =>
  COMMANDS.filter((command) => command.menu === 'file' && command.group === group).map(
    ({ id }) => id,
  ),
);

const t = useTexts(texts);
const suite = useSuite();
const layout = useLayout();
</script>

<template>
  <header class="bar">
    <div class="row">
      <CommandButton command="startPage" />
      <h1 class="name" data-testid="puzzle-name">{{ words(about(suite.puzzle.id, 'name')) }}</h1>
      <CommandButton command="about" />
      <span class="soft clipped">{{ suite.origin.title }}</span>
      <span
        v-if="suite.isChanged"
        class="changed"
        role="img"
        :aria-label="t.unsaved"
        :title="t.unsaved"
      />
    </div>
    <nav class="tabs" :aria-label="t.views">
      <button
        v-for="view in VIEWS"
        :key="view.id"
        class="button quiet"
        :data-view="view.id"
        :aria-current="view.id === layout.viewId"
        @click="layout.viewId = view.id"
      >
        <component :is="view.icon" />{{ words(view.label) }}
      </button>
    </nav>
    <div class="row end">
      <CommandButton command="undo" />
      <CommandButton command="redo" />
      <CommandButton command="open" />
      <CommandButton command="save" />
      <CommandMenu :label="t.export" :icon="Download" :groups="EXPORTS" />
      <CommandButton command="present" />
      <CommandMenu :label="t.settings" :icon="Settings" :groups="SETTINGS_MENU" />
    </div>
  </header>
</template>

<style scoped>
.bar {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(max-content, 1fr);
  align-items: center;
  gap: 12px;
  padding: 6px 8px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

.name {
  font-size: 14px;
  white-space: nowrap;
}

.changed {
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--warn);
}

.tabs {
  display: flex;
  gap: 2px;
  padding: 2px;
  border-radius: 9px;
  background: var(--backdrop);

  .button {
    padding: 0 12px;
    color: var(--ink-soft);
  }

  .button[aria-current='true'] {
    border-color: var(--line);
    background: var(--raised);
    color: var(--accent);
  }
}

.end {
  justify-content: flex-end;
  gap: 2px;
}

@media (width < 1000px) {
  .tabs svg {
    display: none;
  }
}
</style>
