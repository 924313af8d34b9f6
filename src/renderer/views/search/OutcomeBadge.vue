<script setup lang="ts">
import { computed } from 'vue';
import { texts } from '@core/locales/search/view';
import type { Outcome } from '@core/outcome';
import { useSuite } from '../../stores/suite';
import { useTexts, words } from '../../words';

const { outcome } = defineProps<{ outcome?: Outcome }>();

const t = useTexts(texts);
const suite = useSuite();

const badge = computed((): { text: string; tone?: string; title?: string } => {
  if (!outcome) return { text: t.value.searching };
  if (outcome.kind === 'unsolvable') return { text: t.value.unsolvable, tone: 'bad' };
  if (outcome.kind === 'solved') {
    return { text: words(suite.puzzle.describeCost(outcome.cost)), tone: 'good' };
  }
  if (outcome.limit === 'cancelled') return { text: t.value.cancelled, tone: 'warn' };
  const title = outcome.limit === 'memory' ? t.value.limitMemory : t.value.limitSteps;
  return { text: t.value.limit, tone: 'warn', title };
});
</script>

<template>
  <span class="badge" :class="badge.tone" :title="badge.title" data-testid="search-outcome">
    {{ badge.text }}
  </span>
</template>

<style scoped>
.badge {
  white-space: nowrap;
}
</style>
