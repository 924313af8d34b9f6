<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { texts } from '@core/locales/judge/window';
import { clamp } from '../../boards/geometry';
import FormatSelect from '../../controls/FormatSelect.vue';
import { useTexts } from '../../words';
import { judging } from './api';
import { useEntrants } from './entrants';
import { useRuns } from './runs';

const LEAST_SECONDS = 0.1;
const MOST_SECONDS = 3600;

const t = useTexts(texts);
const entrants = useEntrants();
const runs = useRuns();

const offersSanitizers = computedAsync(async () => {
  const language = entrants.chosen?.program?.language;
  return !!language && judging('hasSanitizers', language);
}, false);

/** The number in a field, brought into range there too; an empty field takes the fallback. */
function secondsIn<Fallback extends number | undefined>(
  { target }: Event,
  fallback: Fallback,
): number | Fallback {
  const field = target as HTMLInputElement;
  const seconds =
    field.value === '' ? fallback : clamp(field.valueAsNumber, LEAST_SECONDS, MOST_SECONDS);
  field.value = String(seconds ?? '');
  return seconds;
}
</script>

<template>
  <fieldset :disabled="runs.isBusy">
    <label>
      <span class="soft">{{ t.judge }}</span>
      <FormatSelect data-testid="judge-format" />
    </label>
    <label>
      <span class="soft">{{ t.timeLimit }}</span>
      <input
        class="field"
        type="number"
        step="any"
        :placeholder="t.judgesLimit"
        :value="runs.timeLimit"
        @change="runs.timeLimit = secondsIn($event, undefined)"
      />
    </label>
    <label>
      <span class="soft">{{ t.huntFor }}</span>
      <input
        class="field"
        type="number"
        step="any"
        :value="runs.huntSeconds"
        @change="runs.huntSeconds = secondsIn($event, runs.huntSeconds)"
      />
    </label>
    <label v-if="offersSanitizers" class="row switch">
      <input v-model="runs.sanitize" type="checkbox" />{{ t.sanitize }}
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  gap: 6px 8px;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}

label:not(.switch) {
  display: grid;
  gap: 1px;

  span {
    font-size: 12px;
  }
}

label:first-child,
.switch {
  grid-column: 1 / -1;
}

::placeholder {
  color: var(--ink-soft);
}
</style>
