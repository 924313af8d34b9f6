<script setup lang="ts">
import { offerFilm } from '../../playback/film';
import TransportBar from '../../playback/TransportBar.vue';
import RaceLane from './RaceLane.vue';
import { useRuns } from './use-run';
import { useShowing } from './use-showing';

const { runs, playhead } = useRuns(2);
const lanes = runs.map((run) => useShowing(run, playhead));
offerFilm({
  now: () => lanes.map((lane) => lane.panelAt()),
  length: () => playhead.length,
  at: (step) => lanes.map((lane) => lane.panelAt(step)),
});
</script>

<template>
  <div class="race">
    <div class="lanes">
      <RaceLane v-for="(showing, lane) in lanes" :key="lane" :lane :showing />
    </div>
    <TransportBar :playhead />
  </div>
</template>

<style scoped>
.race {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.lanes {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
  gap: 0 12px;
  min-height: 0;
  padding: 8px 12px 4px;
}
</style>
