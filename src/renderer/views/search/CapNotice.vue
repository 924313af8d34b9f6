<script setup lang="ts">
import { computed } from 'vue';
import { texts } from '@core/locales/search/view';
import { digits, useTexts } from '../../words';
import type { Reel } from './use-run';

const { reel } = defineProps<{ reel?: Reel }>();

const t = useTexts(texts);
const notice = computed(() => {
  if (!reel || reel.trace.steps === reel.trace.log.length) return undefined;
  const { log, steps, counts } = reel.trace;
  return t.value.capped({
    shown: digits(log.length),
    steps: digits(steps),
    expanded: digits(counts.expanded),
    peak: digits(counts.peakFrontier),
  });
});
</script>

<template>
  <p v-if="notice" class="callout warn" data-testid="search-cap">{{ notice }}</p>
</template>

<style scoped>
p {
  flex: none;
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}
</style>
