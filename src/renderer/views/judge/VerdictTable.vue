<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import { say as sayVerdict, VERDICT_CODES, type VerdictKind } from '@core/judge/verdict';
import { texts } from '@core/locales/judge/window';
import { nameOf } from '@core/suite/suite';
import VirtualList from '../../controls/VirtualList.vue';
import { useSuite } from '../../stores/suite';
import { useTexts, words } from '../../words';
import { resultOf, useEntrants, type Entrant } from './entrants';
import { toneOf } from './tone';

const ROW_HEIGHT = 28;

const t = useTexts(texts);
const suite = useSuite();
const entrants = useEntrants();
const list = useTemplateRef('list');
watchPostEffect(() => list.value?.reveal(suite.currentIndex));

const caseName = (index: number): string => words(nameOf(suite.cases[index], index));

function cellsOf(index: number): { entrant: Entrant; kind?: VerdictKind; label: string }[] {
  return entrants.all.map((entrant) => {
    const kind = resultOf(entrant, suite.cases[index])?.report.kind;
    const verdict = kind ? words(sayVerdict(kind)) : t.value.notRun;
    return {
      entrant,
      kind,
      label: t.value.cell({ program: words(entrant.name), name: caseName(index), verdict }),
    };
  });
}

function show(entrant: Entrant, index: number): void {
  entrants.chosen = entrant;
  suite.select(suite.cases[index].id);
}
</script>

<template>
  <div
    class="table"
    role="group"
    :aria-label="t.results"
    data-testid="verdict-table"
    :style="{ minWidth: `${100 + 38 * entrants.all.length}px` }"
  >
    <div class="line">
      <h2 class="heading spacer">{{ t.results }}</h2>
      <template v-if="entrants.all.length > 1">
        <span v-for="number in entrants.all.length" :key="number" class="heading cell">{{
          number
        }}</span>
      </template>
    </div>
    <VirtualList ref="list" v-slot="{ index }" :count="suite.cases.length" :row-height="ROW_HEIGHT">
      <div class="line" :class="{ current: index === suite.currentIndex }">
        <span class="clipped spacer" @click="suite.select(suite.cases[index].id)">{{
          caseName(index)
        }}</span>
        <button
          v-for="({ entrant, kind, label }, column) in cellsOf(index)"
          :key="column"
          class="badge cell"
          :class="kind ? toneOf(kind) : 'soft'"
          :title="label"
          :aria-label="label"
          :aria-current="index === suite.currentIndex && entrant === entrants.chosen"
          @click="show(entrant, index)"
        >
          {{ kind ? VERDICT_CODES[kind] : '·' }}
        </button>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.table {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 116px;
  padding-top: 4px;
  border-top: 1px solid var(--line);
}

.line {
  display: flex;
  flex: none;
  gap: 2px;
  align-items: center;
  height: 28px;
  padding: 0 12px;

  &.current {
    font-weight: 600;
    box-shadow: inset 3px 0 var(--accent);
  }
}

.cell {
  flex: none;
  width: 36px;
  text-align: center;
}

button.cell {
  height: 24px;
  padding: 0;
  border: 1px solid transparent;
  border-radius: 6px;
  font-size: 11px;
  cursor: pointer;

  &[aria-current='true'] {
    border-color: currentcolor;
  }
}
</style>
