<script setup lang="ts">
import { LoaderCircle, Plus } from '@lucide/vue';
import { computed } from 'vue';
import { texts } from '@core/locales/judge/window';
import CommandButton from '../../controls/CommandButton.vue';
import { useTexts, words } from '../../words';
import EntrantList from './EntrantList.vue';
import { useEntrants } from './entrants';
import RunOptions from './RunOptions.vue';
import { useRuns } from './runs';
import VerdictTable from './VerdictTable.vue';

const t = useTexts(texts);
const entrants = useEntrants();
const runs = useRuns();
// One button starts and stops, so that the keyboard's focus stays on it.
const mainCommand = computed(() => (runs.isBusy ? 'stopJudging' : 'stress'));
</script>

<template>
  <section class="panel" :aria-label="t.programs">
    <div class="controls">
      <div class="row title">
        <h2 class="heading spacer">{{ t.programs }}</h2>
        <CommandButton command="chooseProgram" :icon="Plus" />
        <CommandButton command="pasteSource" />
        <CommandButton command="compilers" />
      </div>
      <EntrantList v-if="entrants.all.length > 0" />
      <p v-else class="soft">{{ t.rights }}</p>
      <RunOptions />
      <CommandButton :command="mainCommand" labelled primary />
      <CommandButton command="runSuite" labelled />
      <p
        class="status"
        :class="runs.status?.tone ?? 'soft'"
        :aria-live="runs.isBusy ? 'off' : 'polite'"
        data-testid="judge-status"
        :data-busy="runs.isBusy"
      >
        <LoaderCircle v-if="runs.isBusy" />
        <template v-if="runs.status">{{ words(runs.status.text) }}</template>
        <template v-else-if="entrants.chosen?.program?.name">{{ t.rerunsOnSave }}</template>
      </p>
    </div>
    <VerdictTable v-if="entrants.all.length > 0" />
    <div v-else class="spacer" />
    <div class="more">
      <CommandButton command="checkOutput" labelled class="quiet" />
      <CommandButton command="exportForHost" labelled class="quiet" />
    </div>
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(230px, 23vw, 400px);
  overflow: auto;
  border-left: 1px solid var(--line);
  background: var(--panel);
}

.controls {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 8px 12px;
}

.title {
  gap: 0;
  margin-right: -6px;
}

.status {
  display: flex;
  gap: 6px;
  min-height: 36px;
  font-size: 12px;
  font-variant-numeric: tabular-nums;

  &.good {
    color: var(--good);
  }

  &.bad {
    color: var(--bad);
  }

  svg {
    margin-top: 1px;
    animation: turn 1s steps(12) infinite;
  }
}

@keyframes turn {
  to {
    rotate: 1turn;
  }
}

.more {
  display: grid;
  padding: 4px 6px;
  border-top: 1px solid var(--line);

  .button {
    justify-content: start;
  }
}
</style>
