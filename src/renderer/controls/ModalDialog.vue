<script setup lang="ts">
import { X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { texts } from '@core/locales/window/dialogs';
import { useTexts } from '../words';

withDefaults(defineProps<{ title: string; width?: number }>(), { width: 460 });
const emit = defineEmits<{ close: [] }>();

const t = useTexts(texts);
const dialog = useTemplateRef('dialog');
onMounted(() => dialog.value?.showModal());
// Closing it, rather than just removing it, gives the focus back.
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog
    ref="dialog"
    closedby="any"
    :aria-label="title"
    :style="{ width: `${width}px` }"
    @cancel.prevent="emit('close')"
  >
    <div class="row">
      <h2 class="spacer">{{ title }}</h2>
      <button class="button quiet icon" :aria-label="t.close" @click="emit('close')"><X /></button>
    </div>
    <div class="body"><slot /></div>
    <div v-if="$slots.actions" class="row actions"><slot name="actions" /></div>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: flex;
  flex-direction: column;
  gap: 12px;
  max-width: calc(100vw - 32px);
  max-height: calc(100vh - 48px);
  padding: 16px 20px 20px;
  border: 1px solid var(--line);
  border-radius: 14px;
  background: var(--panel);
  box-shadow: var(--shadow);
  color: var(--ink);
}

dialog::backdrop {
  background: rgb(10 14 22 / 42%);
}

h2 {
  font-size: 16px;
}

.body {
  display: grid;
  gap: 12px;
  margin: -3px;
  padding: 3px;
  overflow: auto;
}

.actions {
  justify-content: flex-end;
  padding-top: 4px;
}
</style>
