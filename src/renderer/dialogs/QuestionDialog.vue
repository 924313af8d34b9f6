<script setup lang="ts">
import { texts } from '@core/locales/window/dialogs';
import BoardThumbnail from '../boards/BoardThumbnail.vue';
import ModalDialog from '../controls/ModalDialog.vue';
import { useQuestions } from '../stores/questions';
import { sentence, useTexts, words } from '../words';

const t = useTexts(texts);
const questions = useQuestions();
</script>

<template>
  <ModalDialog
    v-if="questions.open"
    :title="words(questions.open.title)"
    :width="520"
    @close="questions.open.answer(undefined)"
  >
    <p v-if="questions.open.text">{{ sentence(questions.open.text) }}</p>
    <div class="pictures">
      <template v-for="(option, index) in questions.open.options" :key="index">
        <button
          v-if="option.picture"
          class="button pictured"
          @click="questions.open.answer(option.value)"
        >
          <BoardThumbnail :picture="option.picture" :width="200" :height="130" />
          <strong>{{ words(option.label) }}</strong>
          <span class="soft">{{ words(option.detail ?? '') }}</span>
        </button>
      </template>
    </div>
    <template #actions>
      <button class="button" @click="questions.open.answer(undefined)">{{ t.cancel }}</button>
      <template v-for="(option, index) in questions.open.options" :key="index">
        <button v-if="!option.picture" class="button" @click="questions.open.answer(option.value)">
          {{ words(option.label) }}
        </button>
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
.pictures {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 10px;
}

.pictured {
  flex-direction: column;
  gap: 0;
  height: auto;
  padding: 8px 8px 12px;
}
</style>
