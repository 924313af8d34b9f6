<script setup lang="ts">
import { computed, watch } from 'vue';
import { texts } from '@core/locales/window/playback';
import type { Picture } from '../../boards/board-view';
import { sceneAt, startScene } from '../../boards/scenes';
import { offerFilm } from '../../playback/film';
import MoveList from '../../playback/MoveList.vue';
import { usePlayhead } from '../../playback/playhead';
import TransportBar from '../../playback/TransportBar.vue';
import BoardStage from '../../stage/BoardStage.vue';
import { useLayout } from '../../stores/layout';
import { useNotices } from '../../stores/notices';
import { usePreferences } from '../../stores/preferences';
import { useSolution } from '../../stores/solution';
import { useSuite } from '../../stores/suite';
import { useTexts } from '../../words';

const t = useTexts(texts);
const suite = useSuite();
const solution = useSolution();
const layout = useLayout();
const timeline = computed(() => (layout.hidesAnswers ? undefined : solution.timeline));
const length = (): number => timeline.value?.length ?? 0;
const playhead = usePlayhead(length);

function pictureAt(position: number): Picture {
  const scene = timeline.value
    ? sceneAt(timeline.value, position)
    : startScene(suite.puzzle, suite.board, 'watch');
  return { view: suite.view, scene };
}
const picture = computed(() => pictureAt(playhead.position));
offerFilm({
  now: () => [picture.value],
  length,
  at: (position) => [pictureAt(position)],
  isSmooth: true,
});

watch(
  timeline,
  () => {
    playhead.reset();
    if (length() > 0 && !usePreferences().reducesMotion) playhead.play();
  },
  { immediate: true },
);

watch(
  () => !playhead.isPlaying && playhead.index,
  (number) => {
    if (!number || !timeline.value) return;
    useNotices().announce(
      t.value.move({ number, notation: timeline.value.notationAt(number - 1) }),
    );
  },
);
</script>

<template>
  <BoardStage :picture />
  <TransportBar :playhead />
  <Teleport defer to="#move-list">
    <MoveList v-if="timeline" :timeline :played="playhead.index" @seek="playhead.seek" />
  </Teleport>
</template>
