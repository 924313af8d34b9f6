<script setup lang="ts">
import { Maximize, ZoomIn, ZoomOut } from '@lucide/vue';
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { texts } from '@core/locales/search/view';
import { distance, type Point } from '../../../boards/geometry';
import type { Palette } from '../../../boards/palette';
import { Pen, type Canvas } from '../../../boards/pen';
import { ARROW_KEYS } from '../../../commands/keys';
import PaintedCanvas from '../../../controls/PaintedCanvas.vue';
import { useTexts } from '../../../words';
import type { Showing } from '../use-showing';
import { drawTree } from './draw-tree';
import { nodeTowards } from './relatives';
import TreeLegend from './TreeLegend.vue';
import { useTree } from './use-tree';
import { WHOLE } from './viewport';

const { showing } = defineProps<{
  showing: Showing;
  /** Without its heading, legend and buttons. */
  compact?: boolean;
}>();

const ZOOM_STEP = 1.8;
const WHEEL_TO_DOUBLE = 200;
const PICK_PIXELS = 14;
const DRAG_PIXELS = 4;

const t = useTexts(texts);
const element = useTemplateRef('element');
const { width, height } = useElementSize(element);
const size = computed(() => ({ width: Math.floor(width.value), height: Math.floor(height.value) }));
const { frame, viewport } = useTree(showing, size);
const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
let press: { last: Point; isDrag: boolean } | undefined;

function paint(canvas: Canvas, palette: Palette): void {
  if (frame.value)
    drawTree(new Pen(canvas, palette, { x: 0, y: 0, ...size.value }, 1), frame.value);
}

/** Zooms about a point, or else about the node that is showing. */
function zoom(factor: number, about?: Point): void {
  if (!frame.value) return;
  const { projection, moment, inspected: node = moment.node } = frame.value;
  const point = about ?? { x: projection.x(node), y: projection.y(node) };
  viewport.value = projection.zoomedAbout(point, factor);
}

function onPress(event: PointerEvent): void {
  element.value?.setPointerCapture(event.pointerId);
  press = { last: pointOf(event), isDrag: false };
}

function onMove(event: PointerEvent): void {
  const at = pointOf(event);
  if (!press || !frame.value || (!press.isDrag && distance(at, press.last) < DRAG_PIXELS)) return;
  viewport.value = frame.value.projection.pannedBy(at.x - press.last.x, at.y - press.last.y);
  press = { last: at, isDrag: true };
}

function onRelease(event: PointerEvent): void {
  if (press && !press.isDrag && frame.value) {
    const { projection, nodes } = frame.value;
    const gap = (node: number): number =>
      distance(pointOf(event), { x: projection.x(node), y: projection.y(node) });
    const near = nodes.filter((node) => gap(node) <= PICK_PIXELS);
    showing.inspect(near.sort((a, b) => gap(a) - gap(b)).at(0));
  }
  press = undefined;
}

function onKey(event: KeyboardEvent): void {
  if (!frame.value || event.ctrlKey || event.metaKey || event.altKey) return;
  const { tree, projection, moment, inspected } = frame.value;
  const direction = ARROW_KEYS.indexOf(event.key);
  if (direction >= 0) {
    const born = tree.sizeAt(moment.step);
    showing.inspect(
      nodeTowards(tree, projection.layout, born, inspected ?? moment.node, direction),
    );
  } else if (event.key === '+' || event.key === '=') zoom(ZOOM_STEP);
  else if (event.key === '-') zoom(1 / ZOOM_STEP);
  else if (event.key === '0') viewport.value = WHOLE;
  else if (event.key === 'Escape' && inspected !== undefined) showing.inspect(undefined);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

const buttons = computed(() => [
  { label: t.value.treeOut, icon: ZoomOut, run: () => zoom(1 / ZOOM_STEP) },
  { label: t.value.treeFit, icon: Maximize, run: () => (viewport.value = WHOLE) },
  { label: t.value.treeIn, icon: ZoomIn, run: () => zoom(ZOOM_STEP) },
]);
</script>

<template>
  <div class="tree">
    <div v-if="!compact" class="bar row">
      <h2 class="heading">{{ t.tree }}</h2>
      <TreeLegend
        class="spacer"
        :is-stack="showing.reel?.trace.frontier === 'stack'"
        :has-pruning="!!showing.reel?.trace.rules.length"
      />
      <button
        v-for="{ label, icon, run } in buttons"
        :key="label"
        class="button quiet icon soft"
        :title="label"
        :aria-label="label"
        @click="run"
      >
        <component :is="icon" />
      </button>
    </div>
    <div
      ref="element"
      class="frame"
      data-testid="search-tree"
      tabindex="0"
      role="application"
      :aria-label="t.tree"
      :aria-description="t.treeHelp"
      @pointerdown.left="onPress"
      @pointermove="onMove"
      @pointerup="onRelease"
      @wheel.prevent="zoom(2 ** (-$event.deltaY / WHEEL_TO_DOUBLE), pointOf($event))"
      @keydown="onKey"
    >
      <PaintedCanvas v-bind="size" :paint />
    </div>
  </div>
</template>

<style scoped>
.tree {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  border-top: 1px solid var(--line);
}

.bar {
  gap: 0;
  padding: 2px 6px 0 12px;

  .button {
    width: 26px;
    height: 24px;
  }
}

.frame {
  flex: 1;
  border-radius: 0 0 11px 11px;
  outline-offset: -2px;
  cursor: pointer;
  touch-action: none;
  contain: strict;

  canvas {
    display: block;
  }
}
</style>
