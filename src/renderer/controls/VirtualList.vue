<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';

const props = defineProps<{ count: number; rowHeight: number }>();
const emit = defineEmits<{ range: [start: number, end: number] }>();
defineSlots<{ default(row: { index: number }): unknown }>();

const SPARE_ROWS = 2;

const viewport = useTemplateRef('viewport');
const { height } = useElementSize(viewport);
const topRow = shallowRef(0);

const poolSize = computed(() => Math.ceil(height.value / props.rowHeight) + 1 + 2 * SPARE_ROWS);
const start = computed(() =>
  Math.max(0, Math.min(topRow.value - SPARE_ROWS, props.count - poolSize.value)),
);
const rows = computed(() =>
  Array.from(
    { length: Math.min(poolSize.value, props.count) },
    (_, offset) => start.value + offset,
  ),
);
watch(rows, ({ length }) => emit('range', start.value, start.value + length), { immediate: true });

function onScroll(): void {
  topRow.value = Math.floor((viewport.value?.scrollTop ?? 0) / props.rowHeight);
}

/** Scrolls just far enough to show a row. */
function reveal(index: number): void {
  const element = viewport.value;
  if (!element || height.value === 0) return;
  const top = index * props.rowHeight;
  const wanted = Math.min(top, Math.max(element.scrollTop, top + props.rowHeight - height.value));
  if (wanted === element.scrollTop) return;
  element.scrollTop = wanted;
  onScroll();
}

defineExpose({ reveal });
</script>

<template>
  <div ref="viewport" class="viewport" @scroll.passive="onScroll">
    <div role="presentation" :style="{ height: `${count * rowHeight}px` }">
      <!-- A row that leaves on one side is reused on the other. -->
      <div
        v-for="index in rows"
        :key="index % poolSize"
        class="line"
        role="presentation"
        :style="{ height: `${rowHeight}px`, top: `${index * rowHeight}px` }"
      >
        <slot :index />
      </div>
    </div>
  </div>
</template>

<style scoped>
.viewport {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden auto;
  contain: strict;
}

.line {
  position: absolute;
  width: 100%;
  contain: strict;
}
</style>
