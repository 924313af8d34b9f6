<script setup lang="ts">
import { shallowRef } from 'vue';
import { judgeObjection } from '@core/format';
import { EXPORT_TARGETS, type ExportTarget } from '@core/judge/reports';
import { texts } from '@core/locales/judge/window';
import ModalDialog from '../controls/ModalDialog.vue';
import { whileBusy } from '../session/busy';
import { useNotices } from '../stores/notices';
import { useSuite } from '../stores/suite';
import { useTexts } from '../words';
import { judging } from '../views/judge/api';
import { say } from '../views/judge/phrases';

const emit = defineEmits<{ close: [] }>();

const t = useTexts(texts);
const { cases, format } = useSuite();
const beyond = cases.filter(({ board }) => judgeObjection(format, board)).length;
const target = shallowRef<ExportTarget>('plain');

async function exportSuite(): Promise<void> {
  const request = { suiteJson: JSON.stringify(useSuite().suite), target: target.value };
  emit('close');
  const count = await whileBusy(
    { doing: say('exporting'), failed: say('cannotExport') },
    (signal) => judging('export', request, { signal }),
  );
  if (count) useNotices().tell(say('exported', { count }));
}
</script>

<template>
  <ModalDialog :title="t.exportTitle" @close="emit('close')">
    <div class="targets" role="radiogroup" :aria-label="t.exportTitle">
      <label v-for="value in EXPORT_TARGETS" :key="value">
        <input v-model="target" type="radio" name="export-target" :value />
        <strong>{{ t[value] }}</strong>
        <span class="soft">{{ t[`${value}Note`] }}</span>
      </label>
    </div>
    <p v-if="beyond > 0" class="callout warn">{{ t.exportsBeyond({ count: beyond }) }}</p>
    <p class="soft">{{ t.exportHelp }}</p>
    <template #actions>
      <button class="button primary" @click="exportSuite">{{ t.export }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.targets {
  display: grid;
  gap: 6px;
}

label {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 10px;
  padding: 8px 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  cursor: pointer;

  &:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
}

input {
  grid-row: span 2;
  margin: 0;
}
</style>
