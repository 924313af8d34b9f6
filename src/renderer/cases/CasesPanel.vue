<script setup lang="ts">
import { Ellipsis } from '@lucide/vue';
import { useTemplateRef } from 'vue';
import { texts } from '@core/locales/window/cases';
import { runCommand } from '../commands/bindings';
import CommandButton from '../controls/CommandButton.vue';
import CommandMenu from '../controls/CommandMenu.vue';
import { useSuite } from '../stores/suite';
import { digits, useTexts } from '../words';
import { bindCaseCommands } from './case-commands';
import CaseDetails from './CaseDetails.vue';
import CaseList from './CaseList.vue';

const MORE = [
  ['duplicate', 'rename', 'delete'],
  ['moveUp', 'moveDown', 'group'],
  ['sortByAnswer', 'sortBySize', 'findDuplicates'],
  ['importFiles', 'importFolder'],
];

const t = useTexts(texts);
const suite = useSuite();
const menu = useTemplateRef('menu');
bindCaseCommands();
</script>

<template>
  <section class="cases" :aria-label="t.cases">
    <div class="row head">
      <h2 class="heading spacer clipped">
        {{ t.cases }} · <span data-testid="case-count">{{ digits(suite.cases.length) }}</span>
      </h2>
      <CommandButton command="newCase" />
      <CommandButton command="generate" />
      <CommandMenu ref="menu" :label="t.more" :icon="Ellipsis" :groups="MORE" />
    </div>
    <CaseList @rename="runCommand('rename')" @menu="menu?.open()" />
    <CaseDetails />
  </section>
</template>

<style scoped>
.cases {
  display: flex;
  flex-direction: column;
  border-right: 1px solid var(--line);
  background: var(--panel);
}

.head {
  gap: 0;
  padding: 8px 6px 4px 14px;
}
</style>
