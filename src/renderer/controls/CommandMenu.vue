<script setup lang="ts">
import { Check } from '@lucide/vue';
import { shallowRef, useId, useTemplateRef, type Component } from 'vue';
import { isChecked, isEnabled, runCommand } from '../commands/bindings';
import { shortcutLabel } from '../commands/keys';
import { commandOf } from '../commands/table';
import { words } from '../words';

defineProps<{
  label: string;
  icon: Component;
  labelled?: boolean;
  /** Command ids, in groups. */
  groups: readonly (readonly string[])[];
}>();

const id = useId();
const menu = useTemplateRef('menu');
const isOpen = shallowRef(false);

function choose(command: string): void {
  menu.value?.hidePopover();
  void runCommand(command);
}

function moveFocus(step: number): void {
  const items = [...(menu.value?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
  items.at((items.indexOf(document.activeElement as HTMLElement) + step) % items.length)?.focus();
}

defineExpose({ open: () => menu.value?.showPopover() });
</script>

<template>
  <button
    class="button"
    :class="{ 'icon quiet': !labelled }"
    :style="{ anchorName: `--${id}` }"
    :popovertarget="id"
    :title="label"
    :aria-label="label"
    aria-haspopup="menu"
  >
    <component :is="icon" /><span v-if="labelled">{{ label }}</span>
  </button>
  <div
    :id
    ref="menu"
    class="menu"
    popover
    role="menu"
    :aria-label="label"
    :style="{ positionAnchor: `--${id}` }"
    @beforetoggle="isOpen = $event.newState === 'open'"
    @toggle="isOpen && moveFocus(1)"
    @keydown.down.prevent="moveFocus(1)"
    @keydown.up.prevent="moveFocus(-1)"
  >
    <div v-for="(group, index) in isOpen ? groups : []" :key="index" class="group" role="group">
      <button
        v-for="command in group.map(commandOf)"
        :key="command.id"
        :role="isChecked(command.id) === undefined ? 'menuitem' : 'menuitemcheckbox'"
        :aria-checked="isChecked(command.id)"
        :data-command="command.id"
        :disabled="!isEnabled(command.id)"
        @click="choose(command.id)"
      >
        <span class="row"
          ><component
            :is="isChecked(command.id) ? Check : command.icon"
            v-if="isChecked(command.id) || command.icon"
        /></span>
        {{ words(command.label) }}
        <kbd v-if="command.shortcuts">{{ shortcutLabel(command.shortcuts[0]) }}</kbd>
      </button>
    </div>
  </div>
</template>

<style scoped>
.menu {
  inset: auto;
  max-height: 90vh;
  margin: 4px 0;
  padding: 0 4px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--raised);
  box-shadow: var(--shadow);
  color: var(--ink);
  position-area: bottom span-right;
  position-try-fallbacks:
    flip-inline,
    flip-block,
    flip-block flip-inline;
}

.group {
  padding: 4px 0;

  & + & {
    border-top: 1px solid var(--line);
  }

  button {
    display: grid;
    grid-template-columns: 16px 1fr auto;
    align-items: center;
    gap: 10px;
    width: 100%;
    padding: 5px 10px;
    border: 0;
    border-radius: 6px;
    background: none;
    text-align: left;
    white-space: nowrap;

    &:hover:enabled {
      background: var(--hover);
    }

    &:disabled {
      opacity: 0.4;
    }
  }

  kbd {
    margin-left: 18px;
  }
}
</style>
