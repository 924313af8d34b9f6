<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed } from 'vue';
import { texts } from '@core/locales/window/solution';
import { describeLimit } from '@core/outcome';
import { answerLine, frameAnswer } from '@core/text/write-cases';
import CommandButton from '../controls/CommandButton.vue';
import { useLayout } from '../stores/layout';
import { useSolution } from '../stores/solution';
import { useStoredAnswers } from '../stores/stored-answers';
import { useSuite } from '../stores/suite';
import { digits, sentence, useTexts, words } from '../words';

/** Laying out a path of a million letters would stall the window; copying gives all of it. */
const MOST_CHARACTERS_SHOWN = 1500;

const t = useTexts(texts);
const suite = useSuite();
const solution = useSolution();
const stored = useStoredAnswers();
const layout = useLayout();

const summary = computed<{ state: string; headline: string; details: string[] }>(() => {
  const { outcome, failure, progress } = solution;
  if (suite.lacks.length > 0)
    return { state: 'draft', headline: t.value.incomplete, details: suite.lacks.map(sentence) };
  if (failure) return { state: 'limit', headline: t.value.unsettled, details: [sentence(failure)] };
  if (!outcome) {
    const { steps, bound, tableBuilt } = progress ?? {};
    const parts =
      tableBuilt === undefined
        ? [steps && t.value.steps({ count: digits(steps) }), bound && t.value.bound({ bound })]
        : [t.value.buildingTables({ percent: Math.floor(tableBuilt * 100) })];
    return {
      state: 'solving',
      headline: t.value.solving,
      details: progress ? [parts.filter(Boolean).join(' · ')] : [],
    };
  }
  if (outcome.kind === 'limit') {
    const details = [
      sentence(describeLimit(outcome)),
      ...(outcome.fallback ? [t.value.fallback] : []),
    ];
    return { state: 'limit', headline: t.value.unsettled, details };
  }
  if (outcome.kind === 'unsolvable') {
    return {
      state: 'unsolvable',
      headline: t.value.unsolvable,
      details: outcome.reason ? [sentence(outcome.reason)] : [],
    };
  }
  const cost = words(suite.puzzle.describeCost(outcome.cost));
  return {
    state: 'solved',
    headline: suite.puzzle.aim === 'cheapest' ? cost : `${t.value.solvable} · ${cost}`,
    details: [],
  };
});

const isHidden = computed(() => layout.hidesAnswers && summary.value.state !== 'draft');
const storedFault = computed(() => suite.current && stored.faultOf(suite.current));
const cannotHold = computed(() => suite.format.cannotHold?.(suite.board, suite.board));
const beyond = computed(() =>
  suite.lacks.length > 0 ? undefined : suite.format.beyondJudge?.(suite.board),
);

const output = computed(() => {
  const { outcome } = solution;
  if (!outcome || outcome.kind === 'limit' || cannotHold.value) return undefined;
  const text = frameAnswer(
    suite.format,
    answerLine(suite.format, suite.board, outcome),
    0,
  ).trimEnd();
  return text.length > MOST_CHARACTERS_SHOWN ? `${text.slice(0, MOST_CHARACTERS_SHOWN)}…` : text;
});
</script>

<template>
  <section class="answer" :aria-label="t.answer">
    <div class="row">
      <h2 class="heading spacer">{{ t.answer }}</h2>
      <CommandButton command="hideAnswers" />
      <CommandButton command="copyOutput" />
    </div>
    <p v-if="isHidden" class="soft">{{ t.hidden }}</p>
    <template v-else>
      <p v-if="suite.current?.typed !== undefined" class="soft">{{ t.forTheBoard }}</p>
      <div class="row">
        <strong
          class="spacer"
          :class="summary.state"
          data-testid="answer"
          :data-state="summary.state"
          >{{ summary.headline }}</strong
        >
        <CommandButton
          v-if="solution.timeline?.length && layout.viewId === 'edit'"
          command="view-solution"
          labelled
          :icon="Play"
          :label="t.watch"
        />
        <CommandButton v-else-if="solution.progress" command="cancelSolving" labelled />
        <button v-if="summary.state === 'limit'" class="button" @click="solution.searchLonger">
          {{ t.searchLonger }}
        </button>
      </div>
      <p v-for="detail in summary.details" :key="detail" class="soft" data-testid="answer-detail">
        {{ detail }}
      </p>
      <pre
        v-if="output !== undefined"
        class="callout mono"
        data-testid="output"
        tabindex="0"
        role="group"
        :aria-label="t.output"
        >{{ output }}</pre>
    </template>
    <p v-if="storedFault && !isHidden" class="callout bad" data-testid="stored-fault">
      {{ sentence(t.storedIsWrong({ cause: words(storedFault) })) }}
    </p>
    <p v-if="cannotHold" class="callout bad">
      {{ sentence(t.cannotHold({ cause: words(cannotHold) })) }}
    </p>
    <p v-else-if="beyond" class="callout warn" data-testid="beyond">
      {{ sentence(t.beyond({ cause: words(beyond) })) }}
    </p>
    <div id="move-list" />
  </section>
</template>

<style scoped>
.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
  min-height: 0;
  padding: 6px 12px 12px;
  overflow: auto;
  border-top: 1px solid var(--line);

  > * {
    flex: none;
  }
}

strong {
  min-height: 30px;
  align-content: center;
  font-size: 16px;
  line-height: 1.25;
}

.unsolvable {
  color: var(--bad);
}

.draft,
.limit {
  color: var(--warn);
}

/* Most answers come within a frame or two, and the word should not flash before them. */
.solving {
  color: var(--ink-soft);
  animation: appear 0.2s 0.15s backwards;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}

pre {
  min-height: 34px;
  max-height: 108px;
  margin: 0;
  overflow: auto;
  font-size: 12px;
  white-space: pre-wrap;
  word-break: break-all;
}

#move-list {
  display: flex;
  flex: 1;
  flex-direction: column;
}
</style>
