<script setup lang="ts">
import { computed } from 'vue';
import { texts } from '@core/locales/search/view';
import { noCounts } from '@core/search/search';
import { digits, useTexts } from '../../../words';
import type { Showing } from '../use-showing';

const { showing } = defineProps<{ showing: Showing }>();

const t = useTexts(texts);
const tiles = computed(() => {
  const { expanded = 0, generated = 0, frontierSize = 0 } = showing.moment ?? {};
  const all = showing.reel?.trace.counts ?? noCounts();
  const { outOf, atMost } = t.value;
  return [
    { id: 'expanded', now: expanded, inAll: outOf({ count: digits(all.expanded) }) },
    { id: 'generated', now: generated, inAll: outOf({ count: digits(all.generated) }) },
    { id: 'frontier', now: frontierSize, inAll: atMost({ count: digits(all.peakFrontier) }) },
  ] as const;
});
</script>

<template>
  <dl>
    <div v-for="{ id, now, inAll } in tiles" :key="id" :data-testid="`count-${id}`">
      <dt class="heading">{{ t[id] }}</dt>
      <dd class="now">{{ digits(now) }}</dd>
      <dd class="soft">{{ inAll }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  flex: none;
  grid-template-columns: repeat(3, 1fr);
  height: 56px;
  margin: 0;
  contain: strict;
}

dd {
  margin: 0;
  font-size: 11px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.now {
  font-size: 17px;
  font-weight: 650;
  line-height: 22px;
}
</style>
