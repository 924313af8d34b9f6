<script setup lang="ts">
import { computed } from 'vue';
import { texts } from '@core/locales/search/view';
import BoardStage from '../../stage/BoardStage.vue';
import { useLayout } from '../../stores/layout';
import { digits, useTexts } from '../../words';
import CapNotice from './CapNotice.vue';
import CountTiles from './details/CountTiles.vue';
import MethodPicker from './MethodPicker.vue';
import OutcomeBadge from './OutcomeBadge.vue';
import StepSentence from './StepSentence.vue';
import SearchTree from './tree/SearchTree.vue';
import type { Showing } from './use-showing';

const { showing } = defineProps<{ lane: number; showing: Showing }>();

const t = useTexts(texts);
const layout = useLayout();
const step = computed(() => showing.moment?.step ?? 0);
const lastStep = computed(() => (showing.reel?.trace.steps ?? 1) - 1);
const isDone = computed(
  () => showing.outcome && showing.outcome.kind !== 'limit' && step.value === lastStep.value,
);
</script>

<template>
  <section class="lane" :aria-label="t.lane({ number: lane + 1 })">
    <MethodPicker :lane />
    <BoardStage :picture="showing.picture" compact />
    <div v-if="!layout.isPresenting" class="card" :class="{ done: isDone }">
      <div class="progress" :style="{ scale: `${step / Math.max(1, lastStep)} 1` }" />
      <div class="figures">
        <div class="row">
          <OutcomeBadge :outcome="showing.outcome" />
          <b v-if="isDone">{{ t.finished({ count: digits(step) }) }}</b>
        </div>
        <CountTiles :showing />
        <CapNotice :reel="showing.reel" />
      </div>
      <StepSentence :showing />
      <SearchTree :showing compact />
    </div>
  </section>
</template>

<style scoped>
.lane {
  display: grid;
  grid-row: 1 / -1;
  grid-template: subgrid / minmax(0, 1fr);
}

.picker {
  align-content: start;
}

.card {
  position: relative;
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--panel);
  contain: content;
}

.card > .tree {
  flex: 1 0 clamp(100px, 100vh - 600px, 21vh);
}

/* In a low window the boards need the room more. */
@media (height < 620px) {
  .card > .tree {
    display: none;
  }
}

.progress {
  flex: none;
  height: 4px;
  background: var(--accent);
  transform-origin: left;
}

.done {
  border-color: var(--good);

  .progress {
    background: var(--good);
  }

  b {
    color: var(--good);
    font-weight: 600;
  }
}

.figures {
  display: grid;
  gap: 4px;
  padding: 6px 12px 0;
}
</style>
