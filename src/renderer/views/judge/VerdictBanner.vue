<script setup lang="ts">
import { CircleAlert, CircleCheck, CircleX } from '@lucide/vue';
import { computed } from 'vue';
import { isFailure, say as sayVerdict } from '@core/judge/verdict';
import { texts } from '@core/locales/judge/window';
import CommandButton from '../../controls/CommandButton.vue';
import { sentence, useTexts, words } from '../../words';
import { useEntrants, type Result } from './entrants';
import { toneOf } from './tone';

const { report } = defineProps<{ report?: Result['report'] }>();

const ICONS: Record<string, unknown> = { good: CircleCheck, bad: CircleX };

const t = useTexts(texts);
const entrants = useEntrants();
const tone = computed(() => report && toneOf(report.kind));
/** Every second piece stood between backticks. */
const pieces = computed(() => (report?.explanation ? sentence(report.explanation).split('`') : []));
const remarks = computed(() => {
  if (!report || !isFailure(report)) return [];
  const beyond = report.beyondJudge
    ? [sayVerdict('beyondJudge', { cause: report.beyondJudge })]
    : [];
  return [...beyond, ...(entrants.chosen?.built?.hints ?? [])];
});
</script>

<template>
  <div class="banner" role="status">
    <div v-if="report" class="callout verdict" :class="tone" data-testid="verdict">
      <component :is="ICONS[tone ?? ''] ?? CircleAlert" />
      <strong>{{ words(sayVerdict(report.kind)) }}</strong>
      <span v-if="report.milliseconds !== undefined" class="time">
        {{ t.milliseconds({ count: Math.round(report.milliseconds) }) }}
      </span>
      <p v-if="pieces.length > 0">
        <component
          :is="index % 2 ? 'code' : 'span'"
          v-for="(piece, index) in pieces"
          :key="index"
          >{{ piece }}</component
        >
      </p>
    </div>
    <p v-else-if="entrants.chosen" class="callout soft">{{ t.notRunYet }}</p>
    <div v-else class="invitation">
      <h2>{{ t.question }}</h2>
      <p class="soft">{{ t.promise }}</p>
      <div class="row">
        <CommandButton command="chooseProgram" labelled primary />
        <CommandButton command="pasteSource" labelled />
      </div>
    </div>
    <p v-for="(remark, index) in remarks" :key="index" class="callout warn">
      {{ sentence(remark) }}
    </p>
  </div>
</template>

<style scoped>
.banner {
  display: grid;
  flex: none;
  gap: 6px;
  padding: 12px 12px 0;
}

.verdict {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0 8px;
  align-items: center;
  padding: 10px 14px;
  border-radius: 12px;

  strong {
    font-size: 15px;
  }

  p {
    grid-column: 2 / -1;
    color: var(--ink);
    font-size: 14px;
  }
}

code {
  padding: 0 4px;
  border-radius: 4px;
  background: var(--panel);
  font-family: var(--mono);
}

.time {
  font-variant-numeric: tabular-nums;
}

.invitation {
  display: grid;
  gap: 8px;
  justify-items: center;
  padding: 18px 24px;
  border: 1px dashed var(--line);
  border-radius: 12px;
  background: var(--panel);
  text-align: center;

  h2 {
    font-size: 18px;
  }

  p {
    max-width: 62ch;
  }
}
</style>
