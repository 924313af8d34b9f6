<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { VERDICT_CODES } from '@core/judge/verdict';
import { texts } from '@core/locales/judge/window';
import { useSuite } from '../../stores/suite';
import { useTexts, words } from '../../words';
import { resultOf, useEntrants, type Entrant } from './entrants';
import { useRuns } from './runs';

const t = useTexts(texts);
const suite = useSuite();
const entrants = useEntrants();
const runs = useRuns();

function scoreOf(entrant: Entrant): { text: string; tone: string } | undefined {
  if (entrant.built?.compileError !== undefined)
    return { text: VERDICT_CODES.compileError, tone: 'bad' };
  const kinds = suite.cases.flatMap((item) => resultOf(entrant, item)?.report.kind ?? []);
  const passed = kinds.filter((kind) => kind === 'accepted').length;
  if (kinds.length === 0) return undefined;
  return { text: `${passed}/${kinds.length}`, tone: passed === kinds.length ? 'good' : 'bad' };
}
const scores = computed(() => entrants.all.map(scoreOf));
</script>

<template>
  <ul>
    <li v-for="(entrant, index) in entrants.all" :key="entrant.program?.ticket ?? ''" class="row">
      <button
        class="button quiet name"
        :title="words(entrant.name)"
        :aria-pressed="entrant === entrants.chosen"
        @click="entrants.chosen = entrant"
      >
        <span v-if="entrants.all.length > 1">{{ index + 1 }}</span>
        <span class="clipped spacer">{{ words(entrant.name) }}</span>
        <span v-if="scores[index]" class="badge" :class="scores[index].tone">{{
          scores[index].text
        }}</span>
      </button>
      <button
        class="button quiet icon soft"
        :aria-label="t.remove({ name: words(entrant.name) })"
        :disabled="runs.isBusy"
        @click="entrants.remove(entrant)"
      >
        <X />
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  max-height: 128px;
  margin: 0 -6px 0 0;
  padding: 0;
  overflow-y: auto;
}

li {
  gap: 0;
}

.name {
  flex: 1;
  min-width: 0;
  padding-right: 5px;
  text-align: left;
}
</style>
