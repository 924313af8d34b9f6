<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { texts } from '@core/locales/window/cases';
import { renameTest } from '@core/suite/arrange';
import { nameOf } from '@core/suite/suite';
import { bindCommands } from '../commands/bindings';
import { useLayout } from '../stores/layout';
import { useSuite } from '../stores/suite';
import { useTexts, words } from '../words';

const t = useTexts(texts);
const suite = useSuite();
const layout = useLayout();
const name = useTemplateRef('name');
/** All that is typed during one visit to a field is one step of undo. */
let visit = {};

const textOf = (event: Event): string => (event.target as HTMLInputElement).value;

function setTestName(event: Event): void {
  if (suite.slot)
    suite.change(renameTest(suite.suite, suite.slot.test, textOf(event)), { gesture: visit });
}

bindCommands({
  rename: {
    enabled: () => !!suite.current,
    run: () => (name.value?.focus(), name.value?.select()),
  },
});
</script>

<template>
  <div v-if="suite.current && suite.slot" class="details" @focusin="visit = {}">
    <input
      v-if="suite.suite.tests.length > 1"
      class="field soft"
      :aria-label="t.testName"
      :placeholder="t.testNumber({ number: suite.slot.test + 1 })"
      :value="suite.suite.tests[suite.slot.test].name"
      @input="setTestName"
    />
    <input
      ref="name"
      class="field name"
      data-testid="name"
      :aria-label="t.name"
      :placeholder="words(nameOf({ board: undefined }, suite.currentIndex))"
      :value="suite.current.name ?? ''"
      @input="suite.updateCurrent({ name: textOf($event) }, visit)"
      @keydown.enter="name?.blur()"
    />
    <!-- A note may give the answer away. -->
    <textarea
      v-show="!layout.hidesAnswers"
      class="field soft"
      data-testid="note"
      :aria-label="t.note"
      :placeholder="t.addNote"
      :value="suite.current.note ?? ''"
      @input="suite.updateCurrent({ note: textOf($event) }, visit)"
    />
  </div>
</template>

<style scoped>
.details {
  display: grid;
  padding: 6px;
  border-top: 1px solid var(--line);
}

.field {
  border-color: transparent;
  background: none;

  &:hover {
    border-color: var(--line);
  }

  &::placeholder {
    color: var(--ink-soft);
  }
}

.name {
  font-weight: 600;
}

textarea {
  max-height: 120px;
  font-size: 12px;
  resize: none;
  field-sizing: content;
}
</style>
