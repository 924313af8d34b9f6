<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { casesPerFile } from '@core/format';
import { texts } from '@core/locales/judge/window';
import ModalDialog from '../../controls/ModalDialog.vue';
import { whileBusy } from '../../session/busy';
import { useSuite } from '../../stores/suite';
import { useTexts } from '../../words';
import { judging } from './api';
import { forgetResults, useEntrants } from './entrants';
import { say } from './phrases';
import { useRuns } from './runs';
import TextBox from './TextBox.vue';

const emit = defineEmits<{ close: [] }>();

const t = useTexts(texts);
const suite = useSuite();
const output = shallowRef('');
const isForOneCase = shallowRef(casesPerFile(suite.format) === 1);
const test = computed(() => suite.suite.tests[suite.slot?.test ?? 0]);
const cases = computed(() =>
  isForOneCase.value && suite.current ? [suite.current] : test.value.cases,
);

async function check(): Promise<void> {
  const items = cases.value;
  const suiteJson = JSON.stringify({ ...suite.suite, tests: [{ name: '', cases: items }] });
  const request = { suiteJson, output: output.value };
  emit('close');
  const checked = await whileBusy(
    { doing: say('checking'), failed: say('cannotCheck') },
    (signal) => judging('check', request, { signal }),
  );
  if (!checked) return;
  const { verdicts, transcript } = checked;
  const entrant = useEntrants().enter();
  forgetResults(entrant);
  items.forEach(({ id, board }, index) =>
    entrant.results.set(id, { board, report: verdicts[index], transcript }),
  );
  useRuns().showFailure(entrant);
}
</script>

<template>
  <ModalDialog :title="t.checkTitle" :width="520" @close="emit('close')">
    <TextBox
      v-model="output"
      :label="isForOneCase ? t.outputForCase : t.outputFor({ count: cases.length })"
    />
    <template #actions>
      <label v-if="test.cases.length > 1" class="row spacer">
        <input v-model="isForOneCase" type="checkbox" />{{ t.onlyThisCase }}
      </label>
      <button class="button primary" @click="check">{{ t.check }}</button>
    </template>
  </ModalDialog>
</template>
