<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, watchEffect } from 'vue';
import type { Tool } from '../../boards/board-view';
import { around } from '../../boards/geometry';
import { sayBoard } from '../../boards/kit/grid-editor';
import { ORIGIN } from '../../boards/kit/shapes';
import type { Palette } from '../../boards/palette';
import { Pen, type Canvas } from '../../boards/pen';
import { isTyping, shortcutOf } from '../../commands/keys';
import NumberField from '../../controls/NumberField.vue';
import PaintedCanvas from '../../controls/PaintedCanvas.vue';
import { useSuite } from '../../stores/suite';
import { words } from '../../words';

const chosen = defineModel<string | undefined>();

const ICON_PIXELS = 24;

const suite = useSuite();
const tools = computed(() => suite.view.editor.tools?.(suite.board) ?? []);
const fields = computed(() => suite.view.editor.fields?.(suite.board) ?? []);
const actions = computed(() => suite.view.editor.actions?.(suite.board) ?? []);

const painterOf = (tool: Tool) => (canvas: Canvas, palette: Palette) =>
  tool.paint(new Pen(canvas, palette, around(ORIGIN, 1), ICON_PIXELS));

watchEffect(() => {
  if (!tools.value.some(({ id }) => id === chosen.value)) chosen.value = tools.value.at(0)?.id;
});

useEventListener('keydown', (event) => {
  const shortcut = shortcutOf(event);
  if (/^[1-9]$/.test(shortcut) && !isTyping(event))
    chosen.value = tools.value.at(Number(shortcut) - 1)?.id ?? chosen.value;
});
</script>

<template>
  <div v-if="tools.length > 0" class="tools" role="group" :aria-label="words(sayBoard('tools'))">
    <button
      v-for="(tool, index) in tools"
      :key="tool.id"
      class="button quiet"
      :data-tool="tool.id"
      :aria-pressed="tool.id === chosen"
      :aria-label="words(tool.label)"
      :title="index < 9 ? `${words(tool.label)} (${index + 1})` : words(tool.label)"
      @click="chosen = tool.id"
    >
      <PaintedCanvas :width="ICON_PIXELS" :height="ICON_PIXELS" :paint="painterOf(tool)" />
    </button>
  </div>
  <NumberField
    v-for="(field, index) in fields"
    :key="index"
    :label="words(field.label)"
    :value="field.value"
    :least="field.least"
    :most="field.most"
    @change="suite.setBoard(field.set($event))"
  />
  <button
    v-for="(action, index) in actions"
    :key="index"
    class="button"
    :disabled="!action.apply"
    @click="action.apply && suite.setBoard(action.apply())"
  >
    {{ words(action.label) }}
  </button>
</template>

<style scoped>
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  margin-right: 4px;
  padding: 2px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--panel);

  .button {
    width: 32px;
    height: 32px;
    padding: 0;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
  }
}
</style>
