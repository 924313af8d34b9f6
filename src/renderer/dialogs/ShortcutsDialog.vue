<script setup lang="ts">
import { texts } from '@core/locales/window/help';
import { MENUS } from '../commands/command';
import { shortcutLabel } from '../commands/keys';
import { groupsOf } from '../commands/menus';
import { sayCommand } from '../commands/table';
import ModalDialog from '../controls/ModalDialog.vue';
import { useTexts, words } from '../words';

const BOARD_KEYS = [
  ['moveCursor', '↑ ↓ ← →'],
  ['longStride', 'Shift+↑'],
  ['press', 'Enter'],
  ['cancelGesture', 'Esc'],
  ['chooseTool', '1 … 9'],
  ['turn', '+ −'],
] as const;

const t = useTexts(texts);
const sections = MENUS.map((menu) => ({
  menu,
  commands: groupsOf(menu)
    .flat()
    .filter(({ shortcuts }) => shortcuts),
}));
</script>

<template>
  <ModalDialog :title="words(sayCommand('shortcuts'))" :width="940">
    <div class="sheet" tabindex="0" role="group" :aria-label="words(sayCommand('shortcuts'))">
      <section>
        <h3 class="heading">{{ t.onTheBoard }}</h3>
        <p v-for="[action, keys] in BOARD_KEYS" :key="action" class="row">
          <span class="spacer">{{ t[action] }}</span><kbd>{{ keys }}</kbd>
        </p>
      </section>
      <section v-for="{ menu, commands } in sections" :key="menu">
        <h3 class="heading">{{ words(sayCommand(`menu_${menu}`)) }}</h3>
        <p v-for="{ id, label, shortcuts = [] } in commands" :key="id" class="row">
          <span class="spacer">{{ words(label) }}</span><kbd>{{ shortcutLabel(shortcuts[0]) }}</kbd>
        </p>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.sheet {
  columns: 250px;
  column-gap: 32px;
}

section {
  padding-bottom: 14px;
  break-inside: avoid;
}

p {
  padding: 1px 0;
}

kbd {
  padding: 1px 6px;
  border-radius: 5px;
  background: var(--hover);
}
</style>
