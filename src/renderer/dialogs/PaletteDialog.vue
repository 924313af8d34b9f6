<script setup lang="ts">
import { computed, nextTick, shallowRef, watch } from 'vue';
import { texts } from '@core/locales/window/help';
import { translate } from '@core/locales/translate';
import { clamp } from '../boards/geometry';
import { isEnabled, runCommand } from '../commands/bindings';
import type { Command } from '../commands/command';
import { shortcutLabel } from '../commands/keys';
import { COMMANDS, sayCommand } from '../commands/table';
import ModalDialog from '../controls/ModalDialog.vue';
import { useTexts, words } from '../words';

const emit = defineEmits<{ close: [] }>();

const t = useTexts(texts);
const query = shallowRef('');
const active = shallowRef(0);

const matches = computed(() => {
  const terms = query.value.toLowerCase().split(/\s+/);
  return COMMANDS.filter(({ id, label }) => {
    // English words find a command in any language, which saves switching the input method.
    const names = `${words(label)} ${translate(label, 'en')} ${id}`.toLowerCase();
    return id !== 'palette' && isEnabled(id) && terms.every((term) => names.includes(term));
  });
});
watch(query, () => (active.value = 0));

function moveBy(step: number): void {
  active.value = clamp(active.value + step, 0, matches.value.length - 1);
  document.getElementById(`match-${active.value}`)?.scrollIntoView({ block: 'nearest' });
}

async function choose(command: Command | undefined): Promise<void> {
  if (!command) return;
  emit('close');
  await nextTick();
  await runCommand(command.id);
}
</script>

<template>
  <ModalDialog :title="t.commands" :width="500" @close="emit('close')">
    <input
      v-model="query"
      class="field"
      role="combobox"
      aria-controls="matches"
      aria-expanded="true"
      autofocus
      :aria-label="words(sayCommand('palette'))"
      :aria-activedescendant="matches.length > 0 ? `match-${active}` : undefined"
      :placeholder="words(sayCommand('palette'))"
      @keydown.down.prevent="moveBy(1)"
      @keydown.up.prevent="moveBy(-1)"
      @keydown.enter.prevent="$event.isComposing || choose(matches.at(active))"
    />
    <p v-if="matches.length === 0" class="soft" role="status">{{ t.noMatch }}</p>
    <div id="matches" role="listbox" :aria-label="t.commands">
      <div
        v-for="(command, index) in matches"
        :id="`match-${index}`"
        :key="command.id"
        class="row"
        role="option"
        :aria-selected="index === active"
        @pointermove="active = index"
        @click="choose(command)"
      >
        <span class="soft menu">{{ words(sayCommand(`menu_${command.menu}`)) }}</span>
        <span class="spacer">{{ words(command.label) }}</span>
        <kbd v-if="command.shortcuts">{{ shortcutLabel(command.shortcuts[0]) }}</kbd>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
#matches {
  height: min(340px, 55vh);
  overflow: auto;
}

.row {
  padding: 5px 10px;
  border-radius: 6px;
  cursor: pointer;

  &[aria-selected='true'] {
    background: var(--accent-wash);
  }
}

.menu {
  width: 68px;
  font-size: 12px;
}
</style>
