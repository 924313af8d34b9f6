<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import type { Palette } from '../boards/palette';
import type { Canvas } from '../boards/pen';
import { usePreferences } from '../stores/preferences';

const props = defineProps<{
  width: number;
  height: number;
  /** Called again when anything reactive that it reads has changed. */
  paint: (canvas: Canvas, palette: Palette) => void;
}>();

const preferences = usePreferences();
const element = useTemplateRef('element');

watchPostEffect(() => {
  // Kept in main memory: a small canvas is quicker there than as a layer of its own.
  const canvas = element.value?.getContext('2d', { willReadFrequently: true });
  if (!canvas) return;
  canvas.canvas.width = props.width * devicePixelRatio;
  canvas.canvas.height = props.height * devicePixelRatio;
  canvas.scale(devicePixelRatio, devicePixelRatio);
  props.paint(canvas, preferences.palette);
});
</script>

<template>
  <canvas
    ref="element"
    aria-hidden="true"
    :style="{ width: `${width}px`, height: `${height}px`, flex: 'none' }"
  />
</template>
