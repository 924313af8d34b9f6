<script setup lang="ts">
import { about, judgeOf } from '@core/puzzles/catalog';
import type { PuzzleId } from '@core/puzzles/ids';
import BoardThumbnail from '../boards/BoardThumbnail.vue';
import { puzzleOf, viewOf } from '../boards/catalog';
import { startScene } from '../boards/scenes';
import { openPuzzle } from '../session/opening';
import { words } from '../words';

const { id } = defineProps<{ id: PuzzleId }>();

const puzzle = puzzleOf(id);
const picture = {
  view: viewOf(id),
  scene: startScene(puzzle, puzzle.examples()[0].board, 'picture'),
};
</script>

<template>
  <button class="card" :data-puzzle="id" @click="openPuzzle(id)">
    <span class="picture"><BoardThumbnail :picture :width="210" :height="124" /></span>
    <span class="row title">
      <strong class="spacer">{{ words(about(id, 'name')) }}</strong>
      <span class="soft judge">{{ words(judgeOf(puzzle.formats[0])) }}</span>
    </span>
    <span class="soft tagline">{{ words(about(id, 'tagline')) }}</span>
  </button>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  padding: 6px 6px 10px;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--panel);
  text-align: left;
  cursor: pointer;
  transition: border-color 0.12s;

  &:hover {
    border-color: var(--accent);
  }
}

.picture {
  display: flex;
  justify-content: center;
  width: 100%;
  border-radius: var(--radius);
  background: var(--backdrop);
}

.title {
  align-items: baseline;
  width: 100%;
  padding: 8px 8px 0;
  font-size: 14px;
}

.judge {
  font-size: 11px;
  white-space: nowrap;
}

.tagline {
  padding: 0 8px;
  font-size: 12px;
  line-height: 1.4;
}
</style>
