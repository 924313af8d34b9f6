<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { texts } from '@core/locales/window/cases';
import { moveCases, type Slot } from '@core/suite/arrange';
import type { OpenCase } from '@core/suite/journal';
import { clamp } from '../boards/geometry';
import VirtualList from '../controls/VirtualList.vue';
import { useAnswers } from '../stores/answers';
import { useSuite } from '../stores/suite';
import { useTexts } from '../words';
import CaseRow from './CaseRow.vue';
import { rowsOf, type Row } from './rows';

const emit = defineEmits<{ rename: []; menu: [] }>();

const ROW_PIXELS = 50;
const KEY_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

const t = useTexts(texts);
const suite = useSuite();
const answers = useAnswers();
const list = useTemplateRef('list');
const rows = computed(() => rowsOf(suite.suite));
/** The line above which dragged cases would land, and the slot that this means. */
const drop = shallowRef<{ line: number; isBelow: boolean; slot: Slot }>();
let anchorId: number | undefined;

const caseAt = ({ test, index }: Row): OpenCase => suite.suite.tests[test].cases[index];

function pick(index: number, { shiftKey, ctrlKey, metaKey }: MouseEvent | KeyboardEvent): void {
  const { id } = suite.cases[index];
  const anchor = suite.cases.findIndex(
    (item) => item.id === anchorId && suite.selected.has(item.id),
  );
  if (shiftKey) {
    const from = anchor < 0 ? Math.max(0, suite.currentIndex) : anchor;
    anchorId = suite.cases[from].id;
    return suite.select(
      id,
      suite.cases.slice(Math.min(from, index), Math.max(from, index) + 1).map((item) => item.id),
    );
  }
  anchorId = id;
  if (!ctrlKey && !metaKey) return suite.select(id);
  const others = [...suite.selected].filter((other) => other !== id);
  if (suite.selected.has(id) && others.length > 0) suite.select(others[0], others);
  else suite.select(id, [...others, id]);
}

function pickTest({ test }: Row): void {
  const ids = suite.suite.tests[test].cases.map(({ id }) => id);
  suite.select(ids[0], ids);
}

function takeHold(row: Row): void {
  if (row.index < 0) pickTest(row);
  else if (!suite.selected.has(caseAt(row).id)) suite.select(caseAt(row).id);
}

function onKey(event: KeyboardEvent): void {
  if (!(event.key in KEY_STEPS) || event.altKey || suite.cases.length === 0) return;
  event.preventDefault();
  pick(clamp(suite.currentIndex + KEY_STEPS[event.key], 0, suite.cases.length - 1), event);
}

function onDragOver(line: number, event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  const { test, index } = rows.value.at(line);
  const { top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  const isBelow = index < 0 || event.clientY - top > ROW_PIXELS / 2;
  drop.value = { line, isBelow, slot: { test, index: index + Number(isBelow) } };
}

function onDrop(): void {
  if (drop.value) suite.change(moveCases(suite.suite, suite.selected, drop.value.slot));
  drop.value = undefined;
}

function onRange(start: number, end: number): void {
  if (end > start)
    answers.lookAt(rows.value.at(start).casesBefore, rows.value.at(end - 1).casesBefore + 1);
}

const currentLine = computed(() => (suite.slot ? rows.value.lineOf(suite.slot) : 0));
watch(currentLine, (line) => list.value?.reveal(line), { flush: 'post' });
</script>

<template>
  <VirtualList
    ref="list"
    v-slot="{ index: line }"
    data-testid="cases"
    role="listbox"
    tabindex="0"
    aria-multiselectable="true"
    :aria-label="t.cases"
    :aria-activedescendant="suite.current && `case-${suite.current.id}`"
    :count="rows.count"
    :row-height="ROW_PIXELS"
    @range="onRange"
    @keydown="onKey"
    @drop="onDrop"
    @dragend="drop = undefined"
  >
    <div
      v-for="row in [rows.at(line)]"
      :key="Math.min(row.index, 0)"
      class="slot"
      role="presentation"
      draggable="true"
      :class="drop?.line === line && (drop.isBelow ? 'below' : 'above')"
      @dragstart="takeHold(row)"
      @dragover="onDragOver(line, $event)"
      @dblclick="emit('rename')"
      @auxclick="$event.button === 2 && (takeHold(row), emit('menu'))"
    >
      <div
        v-if="row.index < 0"
        class="row test"
        role="option"
        data-testid="test"
        @click="pickTest(row)"
      >
        <span class="clipped spacer">{{
          suite.suite.tests[row.test].name || t.testNumber({ number: row.test + 1 })
        }}</span>
        {{ suite.suite.tests[row.test].cases.length }}
      </div>
      <CaseRow
        v-else
        :id="`case-${caseAt(row).id}`"
        class="case"
        role="option"
        data-testid="case"
        :item="caseAt(row)"
        :index="row.casesBefore"
        :aria-selected="suite.selected.has(caseAt(row).id)"
        :aria-current="caseAt(row).id === suite.current?.id"
        :aria-posinset="row.casesBefore + 1"
        :aria-setsize="suite.cases.length"
        @click="pick(row.casesBefore, $event)"
      />
    </div>
  </VirtualList>
</template>

<style scoped>
.slot {
  height: 100%;
  padding: 1px 6px;

  &.above {
    box-shadow: inset 0 2px var(--accent);
  }

  &.below {
    box-shadow: inset 0 -2px var(--accent);
  }
}

.case {
  height: 100%;
  padding: 0 8px 0 4px;
  border-radius: var(--radius);

  &:hover {
    background: var(--hover);
  }

  &[aria-selected='true'] {
    background: var(--accent-wash);
  }

  &[aria-current='true'] {
    box-shadow: inset 3px 0 var(--accent);
  }
}

.test {
  align-items: flex-end;
  height: calc(100% - 4px);
  padding: 0 8px 4px;
  border-bottom: 1px solid var(--line);
  color: var(--ink-soft);
  font-size: 12px;
  font-weight: 600;
}
</style>
