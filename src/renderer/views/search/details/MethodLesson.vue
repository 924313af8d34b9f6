<script setup lang="ts">
import { computed } from 'vue';
import type { Setting } from '@core/search/method';
import { lessonOf, nameOf } from '../names';

const { setting } = defineProps<{ setting: Setting }>();

const options = computed(() => [
  ...(setting.heuristic ? [setting.heuristic] : []),
  ...setting.switches,
]);
</script>

<template>
  <div class="lesson" data-testid="lesson">
    <p>{{ lessonOf(setting.method) }}</p>
    <p v-for="name in options" :key="name" class="soft">
      <b>{{ nameOf(name) }}</b> {{ lessonOf(name) }}
    </p>
  </div>
</template>

<style scoped>
.lesson {
  display: grid;
  gap: 6px;
  font-size: 12.5px;
  user-select: text;
  contain: content;
}

b {
  margin-right: 4px;
  color: var(--ink);
  font-weight: 600;
}
</style>
