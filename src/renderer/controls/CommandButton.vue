<script setup lang="ts">
import { computed, type Component } from 'vue';
import { isChecked, isEnabled, runCommand } from '../commands/bindings';
import { shortcutLabel } from '../commands/keys';
import { commandOf } from '../commands/table';
import { words } from '../words';

const props = defineProps<{
  command: string;
  /** Shows the label beside the icon. */
  labelled?: boolean;
  primary?: boolean;
  /** In place of the table's. */
  icon?: Component;
  label?: string;
}>();

const row = computed(() => commandOf(props.command));
const name = computed(() => props.label ?? words(row.value.label));
const tip = computed(() => {
  const shortcut = row.value.shortcuts?.[0];
  return shortcut ? `${name.value} (${shortcutLabel(shortcut)})` : name.value;
});
</script>

<template>
  <button
    class="button"
    :class="{ primary, icon: !labelled, quiet: !labelled && !primary }"
    :data-command="command"
    :title="tip"
    :aria-label="name"
    :aria-pressed="isChecked(command)"
    :disabled="!isEnabled(command)"
    @click="runCommand(command)"
  >
    <component :is="icon ?? row.icon" v-if="icon ?? row.icon" />
    <span v-if="labelled">{{ name }}</span>
  </button>
</template>
