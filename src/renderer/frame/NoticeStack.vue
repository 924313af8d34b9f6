<script setup lang="ts">
import { X } from '@lucide/vue';
import { texts } from '@core/locales/window/dialogs';
import { useNotices, type Choice, type Notice } from '../stores/notices';
import { sentence, useTexts, words } from '../words';

const t = useTexts(texts);
const notices = useNotices();

function choose(notice: Notice, choice: Choice): void {
  notices.dismiss(notice);
  choice.run();
}
</script>

<template>
  <div class="notices" role="status">
    <div
      v-for="notice in notices.shown"
      :key="JSON.stringify(notice.text)"
      class="notice row"
      :class="notice.tone"
      data-testid="notice"
    >
      <div class="spacer text">
        <strong v-if="notice.title">{{ words(notice.title) }}</strong>
        <p>{{ notice.tone === 'busy' ? words(notice.text) : sentence(notice.text) }}</p>
      </div>
      <button
        v-for="(choice, index) in notice.choices"
        :key="index"
        class="button"
        @click="choose(notice, choice)"
      >
        {{ words(choice.label) }}
      </button>
      <button
        v-if="notice.tone !== 'busy'"
        class="button quiet icon"
        :aria-label="t.close"
        @click="notices.dismiss(notice)"
      >
        <X />
      </button>
    </div>
  </div>
  <div class="for-screen-readers" role="status" data-testid="announcement">
    {{ notices.announcement }}
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  right: 12px;
  /* Clear of the transport, and of the buttons at the foot of a panel. */
  bottom: 76px;
  display: grid;
  justify-items: end;
  gap: 8px;
  max-width: min(560px, 80vw);
  pointer-events: none;
}

.notice {
  max-width: 100%;
  padding: 6px 6px 6px 14px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--raised);
  box-shadow: var(--shadow);
  pointer-events: auto;

  &.bad {
    border-left: 4px solid var(--bad);
  }

  &.warn {
    border-left: 4px solid var(--warn);
  }
}

.text {
  min-width: 0;
  padding: 2px 6px 2px 0;
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
