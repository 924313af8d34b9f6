<script setup lang="ts">
import { refThrottled } from '@vueuse/core';
import { computed, toRef, useTemplateRef, watch } from 'vue';
import { texts } from '@core/locales/window/playback';
import type { Timeline } from '@core/timeline';
import VirtualList from '../controls/VirtualList.vue';
import { digits, useTexts } from '../words';

const props = defineProps<{ timeline: Timeline; played: number }>();
const emit = defineEmits<{ seek: [played: number] }>();

const CHARACTERS_A_ROW = 24;
const SAMPLED_MOVES = 40;
/** At speed every row changes each frame, which nobody can read and the board would pay for. */
const MILLISECONDS_BETWEEN_REDRAWS = 120;

const t = useTexts(texts);
const shown = refThrottled(toRef(props, 'played'), MILLISECONDS_BETWEEN_REDRAWS);
const list = useTemplateRef('list');

const perRow = computed(() => {
  const { timeline } = props;
  const sampled = Array.from(
    { length: Math.min(timeline.length, SAMPLED_MOVES) },
    (_, index) => timeline.notationAt(index).length,
  );
  const fitting = Math.floor(CHARACTERS_A_ROW / (Math.max(1, ...sampled) + 2));
  return Math.max(1, Math.min(5, fitting));
});

function movesIn(row: number): number[] {
  const first = row * perRow.value;
  return Array.from(
    { length: Math.min(perRow.value, props.timeline.length - first) },
    (_, offset) => first + offset,
  );
}

watch(shown, (played) => list.value?.reveal(Math.floor(Math.max(0, played - 1) / perRow.value)), {
  flush: 'post',
});
</script>

<template>
  <VirtualList
    ref="list"
    v-slot="{ index: row }"
    class="moves mono"
    data-testid="moves"
    role="group"
    tabindex="0"
    :aria-label="t.moves"
    :count="Math.ceil(timeline.length / perRow)"
    :row-height="26"
  >
    <div
      class="moves-row"
      :style="{
        gridTemplateColumns: `${digits(timeline.length).length + 1}ch repeat(${perRow}, 1fr)`,
      }"
    >
      <span class="soft number">{{ digits(row * perRow + 1) }}</span>
      <button
        v-for="(index, column) in movesIn(row)"
        :key="column"
        class="clipped"
        tabindex="-1"
        :class="{ soft: index >= shown }"
        :aria-current="index === shown - 1"
        @click="emit('seek', index + 1)"
      >
        {{ timeline.notationAt(index) }}
      </button>
    </div>
  </VirtualList>
</template>

<style scoped>
.moves {
  min-height: 52px;
  font-size: 12px;
}

.moves-row {
  display: grid;
  align-items: center;
  gap: 2px;
}

.number {
  font-size: 11px;
}

button {
  height: 24px;
  padding: 0 2px;
  border: 0;
  border-radius: 5px;
  background: none;
  cursor: pointer;

  &:hover {
    background: var(--hover);
  }

  &[aria-current='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
}
</style>
