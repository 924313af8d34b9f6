<script setup lang="ts">
import { judgeOf } from '@core/puzzles/catalog';
import { useSuite } from '../stores/suite';
import { words } from '../words';

const suite = useSuite();

function setFormat({ target }: Event): void {
  suite.change({ ...suite.suite, format: (target as HTMLSelectElement).value });
}
</script>

<template>
  <select class="field" :value="suite.format.name" @change="setFormat">
    <option v-for="format in suite.puzzle.formats" :key="format.name" :value="format.name">
      {{ words(judgeOf(format)) }}
    </option>
  </select>
</template>
