<script setup lang="ts">
import { shallowRef } from 'vue';
import { LANGUAGE_NAMES, PROGRAM_LANGUAGES, type ProgramLanguage } from '@core/judge/languages';
import { texts } from '@core/locales/judge/window';
import ModalDialog from '../../controls/ModalDialog.vue';
import { useTexts } from '../../words';
import { judging } from './api';
import { useEntrants } from './entrants';
import TextBox from './TextBox.vue';

const emit = defineEmits<{ close: [] }>();

const t = useTexts(texts);
const text = shallowRef('');
const language = shallowRef<ProgramLanguage>('cpp');

async function add(): Promise<void> {
  useEntrants().enter(await judging('takePasted', { text: text.value, language: language.value }));
  emit('close');
}
</script>

<template>
  <ModalDialog :title="t.sourceTitle" :width="640" @close="emit('close')">
    <TextBox v-model="text" :label="t.source" />
    <p class="soft">{{ t.rights }}</p>
    <template #actions>
      <label class="row spacer">
        <span class="soft">{{ t.language }}</span>
        <select v-model="language" class="field">
          <option v-for="value in PROGRAM_LANGUAGES" :key="value" :value>
            {{ LANGUAGE_NAMES[value] }}
          </option>
        </select>
      </label>
      <button class="button primary" :disabled="!text.trim()" @click="add">{{ t.add }}</button>
    </template>
  </ModalDialog>
</template>
