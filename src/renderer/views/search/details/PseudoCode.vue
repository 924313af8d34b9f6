<script setup lang="ts">
import { computed } from 'vue';
import { texts } from '@core/locales/search/pseudocode';
import type { MethodName } from '@core/search/method';
import type { Kind } from '@core/search/search';
import { lineOf } from '@core/search/trace/narration';
import { useTexts } from '../../../words';

const { method, kind } = defineProps<{ method: MethodName; kind?: Kind }>();

const t = useTexts(texts);
const lit = computed(() => (kind === undefined ? undefined : lineOf(method, kind)));
</script>

<template>
  <ol class="mono" data-testid="pseudocode">
    <li
      v-for="(line, index) in t[method].split('\n')"
      :key="index"
      :aria-current="index === lit ? 'step' : undefined"
      v-text="line"
    />
  </ol>
</template>

<style scoped>
ol {
  margin: 0 -14px;
  padding: 0;
  font-size: 11.5px;
  line-height: 19px;
  list-style: none;
  contain: content;
}

li {
  padding-left: 11px;
  border-left: 3px solid transparent;
  color: var(--ink-soft);
  white-space: pre;
}

[aria-current] {
  border-color: var(--accent);
  background: var(--accent-wash);
  color: var(--ink);
}
</style>
