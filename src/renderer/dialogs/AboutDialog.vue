<script setup lang="ts">
import { texts } from '@core/locales/window/help';
import { about, judgeOf } from '@core/puzzles/catalog';
import ModalDialog from '../controls/ModalDialog.vue';
import { useSuite } from '../stores/suite';
import { useTexts, words } from '../words';

const t = useTexts(texts);
const { id, formats } = useSuite().puzzle;
</script>

<template>
  <ModalDialog :title="words(about(id, 'name'))" :width="560">
    <div class="row">
      <span v-for="format in formats" :key="format.name" class="badge">{{
        words(judgeOf(format))
      }}</span>
    </div>
    <p>{{ words(about(id, 'description')) }}</p>
    <h3 class="heading">{{ t.mistakes }}</h3>
    <ul>
      <li v-for="mistake in words(about(id, 'mistakes')).split('\n')" :key="mistake">
        {{ mistake }}
      </li>
    </ul>
  </ModalDialog>
</template>

<style scoped>
p,
ul {
  font-size: 14px;
  user-select: text;
}

ul {
  display: grid;
  gap: 4px;
  padding-left: 18px;
}
</style>
