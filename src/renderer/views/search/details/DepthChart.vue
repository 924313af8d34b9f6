<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { texts } from '@core/locales/search/view';
import type { DepthChart } from '@core/search/trace/survey';
import { faded, type Palette } from '../../../boards/palette';
import type { Canvas } from '../../../boards/pen';
import PaintedCanvas from '../../../controls/PaintedCanvas.vue';
import { digits, useTexts } from '../../../words';
import { colourOf } from '../colours';

const { depths } = defineProps<{ depths?: DepthChart }>();

const HEIGHT = 52;

const t = useTexts(texts);
const { width } = useElementSize(useTemplateRef('element'));
const totals = computed(
  () => depths?.visited.map((count, bar) => count + depths.waiting[bar]) ?? [],
);
const most = computed(() => Math.max(1, ...totals.value));
const deepest = computed(() => (depths ? depths.visited.length * depths.span - 1 : 0));

function paint(canvas: Canvas, palette: Palette): void {
  const pitch = width.value / totals.value.length;
  const gap = Math.min(3, pitch / 5);
  const heightOf = (count: number): number => Math.ceil((count / most.value) * HEIGHT);
  depths?.visited.forEach((visited, bar) => {
    const [lower, whole] = [heightOf(visited), heightOf(totals.value[bar])];
    canvas.fillStyle = faded(colourOf(palette, 'waiting'), 0.45);
    canvas.fillRect(bar * pitch, HEIGHT - whole, pitch - gap, whole - lower);
    canvas.fillStyle = colourOf(palette, 'visited');
    canvas.fillRect(bar * pitch, HEIGHT - lower, pitch - gap, lower);
  });
}
</script>

<template>
  <div class="title row soft">
    <h2 class="heading spacer">{{ t.depths }}</h2>
    {{ t.tallest({ count: digits(most) }) }}
  </div>
  <div
    ref="element"
    class="chart soft"
    role="img"
    :aria-label="t.depthsSummary({ most: digits(most), deepest })"
  >
    <PaintedCanvas :width="Math.floor(width)" :height="HEIGHT" :paint />
    <div class="axis row">
      <span>{{ t.depth({ depth: 0 }) }}</span>
      <span>{{ digits(deepest) }}</span>
    </div>
  </div>
</template>

<style scoped>
.title {
  height: 17px;
}

.chart {
  display: grid;
  height: 70px;
}

.title,
.chart {
  font-size: 11px;
  font-variant-numeric: tabular-nums;
  contain: strict;
}

.axis {
  justify-content: space-between;
  border-top: 1px solid var(--line);
}
</style>
