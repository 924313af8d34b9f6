<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { about } from '@core/puzzles/catalog';
import { startScene } from '../../boards/scenes';
import { offerFilm } from '../../playback/film';
import BoardStage from '../../stage/BoardStage.vue';
import { useLayout } from '../../stores/layout';
import { useSolution } from '../../stores/solution';
import { useSuite } from '../../stores/suite';
import { words } from '../../words';
import { useEditing } from './editing';
import EditTools from './EditTools.vue';

const suite = useSuite();
const solution = useSolution();
const layout = useLayout();
const tool = shallowRef<string>();
const editing = useEditing(() => tool.value);

const picture = computed(() => {
  const route = layout.hidesAnswers ? undefined : solution.timeline?.moves;
  return { view: suite.view, scene: startScene(suite.puzzle, suite.board, 'edit', route) };
});
offerFilm({ now: () => picture.value });
</script>

<template>
  <div v-show="!layout.isPresenting" class="toolbar">
    <EditTools v-model="tool" />
  </div>
  <BoardStage :picture :interaction="editing">
    <p v-show="!layout.isPresenting" class="stage-tip">
      {{ words(about(suite.puzzle.id, 'howToEdit')) }}
    </p>
  </BoardStage>
</template>
