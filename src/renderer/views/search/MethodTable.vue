<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { texts } from '@core/locales/search/view';
import type { Measurement } from '@core/protocol/search';
import type { Setting } from '@core/search/method';
import { methodNamed, variantsOf } from '@core/search/setting';
import { useSuite } from '../../stores/suite';
import { digits, useTexts } from '../../words';
import { nameOf } from './names';
import OutcomeBadge from './OutcomeBadge.vue';
import { searchApi, useSearch } from './store';
import { bindTasks, useTask } from './use-task';

const t = useTexts(texts);
const suite = useSuite();
const search = useSearch();
const measurements = shallowRef<readonly Measurement[]>([]);

const task = useTask([() => suite.board], (signal) => {
  measurements.value = [];
  const onBatch = (row: Measurement): void =>
    void (measurements.value = [...measurements.value, row]);
  return searchApi('measure', { puzzle: suite.puzzle.id, board: suite.board }, { signal, onBatch });
});
bindTasks(task);

const rows = computed(() =>
  search.methods
    .flatMap(variantsOf)
    .map((setting, index) => ({ setting, measured: measurements.value.at(index) })),
);
const most = computed(() =>
  Math.max(1, ...measurements.value.map(({ counts }) => counts.expanded)),
);
const barOf = (count: number): string => `${(100 * Math.log1p(count)) / Math.log1p(most.value)}%`;

function optionsOf({ method, switches, heuristic }: Setting): string {
  const off = methodNamed(search.methods, method).switches?.filter((it) => !switches.includes(it));
  const changes = off?.map((name) => t.value.without({ name: nameOf(name) })) ?? [];
  return [...(heuristic ? [nameOf(heuristic)] : []), ...changes].join(' · ');
}

function timeOf(milliseconds: number): string {
  const [value, unit] = milliseconds < 1000 ? [milliseconds, 'ms'] : [milliseconds / 1000, 's'];
  return `${Number(value.toPrecision(2))} ${unit}`;
}

function watchSetting(setting: Setting): void {
  search.choose(0, setting);
  search.mode = 'watch';
}
</script>

<template>
  <div class="sheet">
    <table :aria-busy="task.isRunning.value">
      <thead>
        <tr class="heading">
          <th scope="col">{{ t.method }}</th>
          <th scope="col">{{ t.answer }}</th>
          <th scope="col" class="number wide">{{ t.expanded }}</th>
          <th scope="col" class="number">{{ t.peak }}</th>
          <th scope="col" class="number">{{ t.time }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ setting, measured }, index) in rows" :key="index">
          <th scope="row">
            <button class="name" :title="t.watchThis" @click="watchSetting(setting)">
              <b>{{ nameOf(setting.method) }}</b>
              <span class="soft">{{ optionsOf(setting) }}</span>
            </button>
          </th>
          <template v-if="measured">
            <td><OutcomeBadge :outcome="measured.outcome" /></td>
            <td class="number">
              <div class="row">
                <div class="spacer">
                  <div class="bar" :style="{ width: barOf(measured.counts.expanded) }" />
                </div>
                <b>{{ digits(measured.counts.expanded) }}</b>
              </div>
              <small v-if="measured.counts.probed > 0" class="soft">
                {{ t.inner({ count: digits(measured.counts.probed) }) }}
              </small>
            </td>
            <td class="number">{{ digits(measured.counts.peakFrontier) }}</td>
            <td class="number">{{ timeOf(measured.milliseconds) }}</td>
          </template>
          <td v-else colspan="4" class="soft">
            {{
              task.isStopped.value ? t.skipped : index === measurements.length ? t.searching : ''
            }}
          </td>
        </tr>
      </tbody>
    </table>
    <p class="soft">{{ t.tableNote }}</p>
  </div>
</template>

<style scoped>
.sheet {
  display: grid;
  align-content: start;
  gap: 10px;
  padding: 12px;
  overflow: auto;
}

table {
  border: 1px solid var(--line);
  border-radius: 12px;
  border-spacing: 0;
  background: var(--panel);
  user-select: text;
}

th,
td {
  height: 42px;
  padding: 0 12px;
  font-weight: inherit;
  text-align: left;
}

tbody :is(th, td) {
  border-top: 1px solid var(--line);
}

.number {
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;

  b {
    min-width: 10ch;
  }
}

.wide {
  width: 32%;
}

b {
  font-weight: 600;
}

.name {
  display: grid;
  padding: 2px 0;
  border: 0;
  background: none;
  line-height: 1.3;
  text-align: left;
  cursor: pointer;

  span {
    font-size: 12px;
  }

  &:hover b {
    color: var(--accent);
    text-decoration: underline;
  }
}

.bar {
  height: 8px;
  border-radius: 4px;
  background: var(--accent);
}
</style>
