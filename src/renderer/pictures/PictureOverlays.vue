<script setup lang="ts">
import { Minimize } from '@lucide/vue';
import { texts } from '@core/locales/window/pictures';
import { runCommand } from '../commands/bindings';
import ModalDialog from '../controls/ModalDialog.vue';
import { useLayout } from '../stores/layout';
import { useTexts } from '../words';
import { recording } from './exporting';

const t = useTexts(texts);
const layout = useLayout();
</script>

<template>
  <button v-if="layout.isPresenting" class="button leave" @click="runCommand('present')">
    <Minimize />
    {{ t.leave }} <kbd>Esc</kbd>
  </button>
  <ModalDialog v-if="recording" :title="t.recording" @close="recording?.cancel()">
    <progress :value="recording.done" :max="recording.count" :aria-label="t.recording" />
    <div class="row">
      <span class="soft spacer count">{{ t.frames(recording) }}</span>
      <button class="button" @click="recording.cancel()">{{ t.cancel }}</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.leave {
  position: fixed;
  top: 12px;
  right: 12px;
}

progress {
  width: 100%;
  accent-color: var(--accent);
}

.count {
  font-variant-numeric: tabular-nums;
}
</style>
