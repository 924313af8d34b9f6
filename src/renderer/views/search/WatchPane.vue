<script setup lang="ts">
import { watch } from 'vue';
import { offerFilm } from '../../playback/film';
import TransportBar from '../../playback/TransportBar.vue';
import BoardStage from '../../stage/BoardStage.vue';
import { useLayout } from '../../stores/layout';
import { useNotices } from '../../stores/notices';
import StepDetails from './details/StepDetails.vue';
import StepSentence from './StepSentence.vue';
import { useSearch } from './store';
import SearchTree from './tree/SearchTree.vue';
import { useRuns } from './use-run';
import { useShowing } from './use-showing';

const layout = useLayout();
const search = useSearch();
const { runs, playhead } = useRuns(1);
const showing = useShowing(runs[0], playhead);
offerFilm({
  now: () => [showing.panelAt()],
  length: () => playhead.length,
  at: (step) => [showing.panelAt(step)],
});

watch(
  () => !playhead.isPlaying && showing.sentence,
  (sentence) => sentence && useNotices().announce(sentence),
);
</script>

<template>
  <div class="watch">
    <div class="centre">
      <BoardStage :picture="showing.picture" />
      <div v-if="!layout.isPresenting" class="below">
        <StepSentence :showing />
        <SearchTree :showing />
      </div>
      <TransportBar :playhead />
    </div>
    <StepDetails v-if="!layout.isPresenting" :showing :setting="search.settings[0]" />
  </div>
</template>

<style scoped>
.watch {
  display: flex;
  flex: 1;
  min-height: 0;
}

.centre {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.below {
  display: flex;
  flex: 0 0 clamp(min(190px, 38%), 100% - 440px, 37%);
  flex-direction: column;
  margin: 0 12px 4px;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--panel);
}
</style>
