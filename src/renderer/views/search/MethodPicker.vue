<script setup lang="ts">
import { computed } from 'vue';
import { texts } from '@core/locales/search/view';
import type { HeuristicName, MethodName, SwitchName } from '@core/search/method';
import { defaultSetting, methodNamed } from '@core/search/setting';
import { useTexts } from '../../words';
import { lessonOf, nameOf } from './names';
import { useSearch } from './store';

const { lane } = defineProps<{ lane: number }>();

const t = useTexts(texts);
const search = useSearch();
const setting = computed(() => search.settings[lane]);
const offered = computed(() => methodNamed(search.methods, setting.value.method));

const method = computed({
  get: () => setting.value.method,
  set: (name: MethodName) => search.choose(lane, defaultSetting(methodNamed(search.methods, name))),
});
const heuristic = computed({
  get: () => setting.value.heuristic,
  set: (name?: HeuristicName) => search.choose(lane, { ...setting.value, heuristic: name }),
});
const switches = computed({
  get: () => setting.value.switches,
  set: (names: readonly SwitchName[]) => search.choose(lane, { ...setting.value, switches: names }),
});
</script>

<template>
  <div class="picker row">
    <select v-model="method" class="field method" :aria-label="t.method">
      <option v-for="{ name } in search.methods" :key="name" :value="name">
        {{ nameOf(name) }}
      </option>
    </select>
    <select v-if="offered.heuristics" v-model="heuristic" class="field" :aria-label="t.heuristic">
      <option v-for="name in offered.heuristics" :key="name" :value="name">
        {{ nameOf(name) }}
      </option>
    </select>
    <label v-for="name in offered.switches" :key="name" class="row" :title="lessonOf(name)">
      <input v-model="switches" type="checkbox" :value="name" />
      {{ nameOf(name) }}
    </label>
  </div>
</template>

<style scoped>
.picker {
  flex-wrap: wrap;
  gap: 2px 8px;
}

select {
  height: 30px;
}

.method {
  font-weight: 600;
}

label {
  gap: 3px;
  min-height: 24px;
  white-space: nowrap;
  cursor: pointer;
}
</style>
