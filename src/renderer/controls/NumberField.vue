<script setup lang="ts">
import { clamp } from '../boards/geometry';

const props = defineProps<{ label: string; value: number; least: number; most: number }>();
const emit = defineEmits<{ change: [value: number] }>();

function commit(event: Event): void {
  const input = event.target as HTMLInputElement;
  const typed = Math.round(input.valueAsNumber);
  // Where the owner refuses or changes the number, the field goes back to what the owner has.
  input.value = String(props.value);
  if (!Number.isNaN(typed)) emit('change', clamp(typed, props.least, props.most));
}
</script>

<template>
  <label class="row">
    <span class="soft">{{ label }}</span>
    <input
      class="field"
      type="number"
      :value
      :min="least"
      :max="most"
      :style="{ width: `calc(${String(most).length}ch + 36px)` }"
      @change="commit"
    />
  </label>
</template>

<style scoped>
label {
  flex: none;
  white-space: nowrap;
}
</style>
