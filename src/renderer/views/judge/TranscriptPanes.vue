<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { computed } from 'vue';
import type { Transcript } from '@core/judge/reports';
import { texts as partTexts } from '@core/locales/judge/commands';
import { texts } from '@core/locales/judge/window';
import { api } from '../../api';
import { useNotices } from '../../stores/notices';
import { useTexts } from '../../words';
import { say } from './phrases';

const { transcript } = defineProps<{ transcript: Transcript }>();

const PARTS = ['input', 'expected', 'output', 'errors'] as const;
/** Copying takes the whole text. */
const LONGEST_SHOWN = 8000;

const t = useTexts(texts);
const names = useTexts(partTexts);
const parts = computed(() => PARTS.filter((part) => part !== 'errors' || transcript.errors !== ''));

const shown = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text.trimEnd();

async function copy(text: string): Promise<void> {
  await api.shell('copyText', text);
  useNotices().tell(say('copied'));
}
</script>

<template>
  <div class="panes" :class="{ tall: parts.length > 3 }">
    <section v-for="part in parts" :key="part" :class="part">
      <div class="row">
        <h3 class="heading clipped spacer">{{ names[part] }}</h3>
        <button
          class="button quiet icon"
          :title="t.copy({ what: names[part] })"
          :aria-label="t.copy({ what: names[part] })"
          @click="copy(transcript[part])"
        >
          <Copy />
        </button>
      </div>
      <pre class="mono" tabindex="0" :data-testid="`run-${part}`">{{
        shown(transcript[part])
      }}</pre>
    </section>
  </div>
</template>

<style scoped>
.panes {
  display: grid;
  flex: none;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
  height: clamp(110px, 21vh, 220px);
  margin: -4px 12px 12px;

  &.tall {
    height: clamp(170px, 30vh, 320px);
  }
}

section {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--panel);
}

.errors {
  grid-column: 1 / -1;
}

.row {
  gap: 0;
  padding: 2px 2px 0 10px;
}

pre {
  flex: 1;
  margin: 0;
  padding: 0 10px 8px;
  overflow: auto;
  font-size: 12px;
  line-height: 1.4;
  user-select: text;
}
</style>
