<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import {
  computed,
  onBeforeUnmount,
  onMounted,
  shallowRef,
  useTemplateRef,
  watch,
  watchPostEffect,
} from 'vue';
import { about } from '@core/puzzles/catalog';
import type { Picture, Piece } from '../boards/board-view';
import { around } from '../boards/geometry';
import { sayBoard } from '../boards/kit/grid-editor';
import { faded } from '../boards/palette';
import type { Pen } from '../boards/pen';
import { bindCommands } from '../commands/bindings';
import CommandButton from '../controls/CommandButton.vue';
import { usePreferences } from '../stores/preferences';
import { useSuite } from '../stores/suite';
import { words } from '../words';
import type { Interaction } from './interaction';
import { Surface } from './surface';
import { useCamera } from './use-camera';
import { useHand } from './use-hand';
import { useKeyboard } from './use-keyboard';
import { usePointer } from './use-pointer';

const props = defineProps<{
  picture: Picture;
  interaction?: Interaction;
  /** Drawn over the pieces. */
  overlay?: (pen: Pen) => void;
  /** One of several small stages: it has no zoom buttons, and takes no commands. */
  compact?: boolean;
}>();

const ZOOM_STEP = 1.4;

const suite = useSuite();
const preferences = usePreferences();
const element = useTemplateRef('element');
const surface = shallowRef<Surface>();
const { width, height } = useElementSize(element);
const size = computed(() => ({ width: Math.floor(width.value), height: Math.floor(height.value) }));

const shown = (): Picture => props.picture;
const actor = (): Interaction | undefined => props.interaction;
const control = useCamera(shown, size);
const hand = useHand(actor, control);
const { isPanning } = usePointer(element, hand, control, actor);
useKeyboard(element, hand, control, actor, shown);

const viewing = computed(() => ({
  camera: control.camera.value,
  size: size.value,
  palette: preferences.palette,
}));
const ready = computed(() =>
  size.value.width > 0 && size.value.height > 0 ? surface.value : undefined,
);
// Apart from the scene, so that a frame of playback leaves the ground alone.
const view = computed(() => props.picture.view);
const board = computed(() => props.picture.scene.board);
const mode = computed(() => props.picture.scene.mode);

const hovered = computed(() => {
  const isIdle = !hand.hold.value && !isPanning.value;
  return isIdle && hand.at.value ? props.interaction?.hover(hand.at.value) : undefined;
});
const cursor = computed(() => {
  if (isPanning.value || hand.hold.value?.carries) return 'grabbing';
  return hovered.value?.cursor ?? 'default';
});
const label = computed(() => {
  const { id, caption } = suite.puzzle;
  return words(sayBoard('board', { puzzle: about(id, 'name'), caption: caption(board.value) }));
});

function piecesInHand(): readonly Piece[] {
  const pieces = view.value.pieces(props.picture.scene);
  const carried = pieces.find(({ key }) => key === hand.hold.value?.carries);
  const at = carried && hand.at.value;
  return at
    ? [...pieces.filter((piece) => piece !== carried), { ...carried, x: at.x, y: at.y }]
    : pieces;
}

function drawHand(pen: Pen): void {
  const { accent } = pen.palette;
  const keyed = hand.byKeyboard.value ? hand.at.value : undefined;
  const area = hovered.value?.area ?? (keyed && around(keyed, 22 * pen.pixel));
  if (!area) return;
  const radius = Math.min(6 * pen.pixel, area.width / 5, area.height / 5);
  pen.rect(area, {
    fill: faded(accent, 0.1),
    stroke: accent,
    width: (keyed ? 3 : 1.5) * pen.pixel,
    radius,
  });
}

watchPostEffect(() =>
  ready.value?.drawGround(viewing.value, (pen) => view.value.ground(pen, board.value, mode.value)),
);
watchPostEffect(() =>
  ready.value?.drawAction(
    viewing.value,
    (pen) => {
      props.picture.underlay?.(pen);
      view.value.marks?.(pen, props.picture.scene);
    },
    piecesInHand(),
    (pen) => {
      props.overlay?.(pen);
      drawHand(pen);
    },
  ),
);

watch(
  () => suite.current?.id,
  () => {
    hand.release();
    hand.at.value = undefined;
    control.fit();
  },
);

onMounted(() => (surface.value = new Surface(element.value as HTMLDivElement)));
onBeforeUnmount(() => surface.value?.destroy());

if (!props.compact) {
  bindCommands({
    zoomIn: () => control.zoom(ZOOM_STEP),
    zoomOut: () => control.zoom(1 / ZOOM_STEP),
    zoomFit: control.fit,
  });
}

defineExpose({ focus: () => element.value?.focus({ focusVisible: false }) });
</script>

<template>
  <div class="stage" :class="{ compact }">
    <div
      ref="element"
      class="surface"
      data-testid="stage"
      tabindex="0"
      :role="interaction ? 'application' : 'img'"
      :aria-label="label"
      :aria-description="interaction && words(sayBoard('keyboardHelp'))"
      :data-camera="ready && JSON.stringify(viewing.camera)"
      :style="{ cursor }"
      @contextmenu.prevent
    />
    <div v-if="!compact" class="zoom">
      <CommandButton command="zoomOut" />
      <CommandButton command="zoomFit" />
      <CommandButton command="zoomIn" />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.stage {
  position: relative;
  flex: 1;
  min-width: 0;
  min-height: 0;
}

.surface {
  position: absolute;
  /* The strip below is for the zoom buttons and the tip. */
  inset: 0 0 26px;
  overflow: hidden;
  outline-offset: -3px;
  touch-action: none;
}

.compact > .surface {
  bottom: 0;
}

.zoom {
  position: absolute;
  bottom: 2px;
  left: 8px;
  display: flex;
  color: var(--ink-soft);

  .button {
    width: 26px;
    height: 24px;
  }
}
</style>
