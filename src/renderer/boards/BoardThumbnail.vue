<script setup lang="ts">
import PaintedCanvas from '../controls/PaintedCanvas.vue';
import type { Picture } from './board-view';
import { paintPicture } from './paint-picture';
import type { Palette } from './palette';
import type { Canvas } from './pen';

const props = defineProps<{ picture: Picture; width: number; height: number }>();

function paint(canvas: Canvas, palette: Palette): void {
  paintPicture(canvas, props.picture, palette, props, Math.max(2, props.height / 12));
}
</script>

<template>
  <PaintedCanvas :width :height :paint />
</template>
