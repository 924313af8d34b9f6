<script setup lang="ts">
import { FileWarning, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { judgeObjection } from '@core/format';
import { texts } from '@core/locales/window/cases';
import type { OpenCase } from '@core/suite/journal';
import { flawOf } from '@core/suite/ready';
import { nameOf } from '@core/suite/suite';
import BoardThumbnail from '../boards/BoardThumbnail.vue';
import { startScene } from '../boards/scenes';
import { useAnswers } from '../stores/answers';
import { useLayout } from '../stores/layout';
import { useRestingCase } from '../stores/resting';
import { useStoredAnswers } from '../stores/stored-answers';
import { useSuite } from '../stores/suite';
import { digits, useTexts, words } from '../words';

const props = defineProps<{ item: OpenCase; index: number }>();

const t = useTexts(texts);
const suite = useSuite();
const answers = useAnswers();
const stored = useStoredAnswers();
const layout = useLayout();

const resting = useRestingCase(() => props.item);
const board = computed(() => resting.value.board);
const picture = computed(() => ({
  view: suite.view,
  scene: startScene(suite.puzzle, board.value, 'picture'),
}));
const isDraft = computed(() => !!flawOf(suite.puzzle, props.item));
const isBeyond = computed(() => !isDraft.value && !!judgeObjection(suite.format, board.value));
const outcome = computed(() => answers.outcomeOf(board.value));

const badge = computed<{ text: string; tone?: string; title?: string } | undefined>(() => {
  if (isDraft.value) return { text: t.value.draft, tone: 'warn' };
  if (layout.hidesAnswers || !outcome.value) return undefined;
  if (outcome.value.kind === 'limit') return { text: '?', tone: 'warn', title: t.value.unsettled };
  if (outcome.value.kind === 'unsolvable')
    return { text: '✗', tone: 'bad', title: t.value.unsolvable };
  const title = words(suite.puzzle.describeCost(outcome.value.cost));
  return suite.puzzle.aim === 'feasible'
    ? { text: '✓', tone: 'good', title }
    : { text: digits(outcome.value.cost[0]), title };
});
</script>

<template>
  <div class="row">
    <BoardThumbnail :picture :width="52" :height="42" />
    <div class="names">
      <div class="clipped name" data-testid="case-name">{{ words(nameOf(item, index)) }}</div>
      <div class="row soft caption">
        <span class="clipped">{{ suite.puzzle.caption(board) }}</span>
        <TriangleAlert v-if="isBeyond" class="beyond" role="img" :aria-label="t.beyond" />
        <FileWarning
          v-if="stored.faultOf(item)"
          class="wrong"
          role="img"
          data-testid="stored-wrong"
          :aria-label="t.storedIsWrong"
        />
      </div>
    </div>
    <span
      v-if="badge"
      class="badge"
      data-testid="case-answer"
      :class="badge.tone"
      :title="badge.title"
      >{{ badge.text }}</span
    >
  </div>
</template>

<style scoped>
.names {
  flex: 1;
  min-width: 0;
  line-height: 1.35;
}

.name {
  font-weight: 550;
}

.caption {
  gap: 4px;
  font-size: 11.5px;

  svg {
    width: 13px;
    height: 13px;
  }
}

.beyond {
  color: var(--warn);
}

.wrong {
  color: var(--bad);
}
</style>
