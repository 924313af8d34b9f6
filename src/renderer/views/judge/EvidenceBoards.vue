<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { Evidence } from '@core/judge/evidence';
import { isFailure } from '@core/judge/verdict';
import { texts } from '@core/locales/judge/window';
import { costOf, type Moves } from '@core/puzzle';
import { Timeline } from '@core/timeline';
import type { Picture } from '../../boards/board-view';
import { sceneAt, startScene } from '../../boards/scenes';
import { offerFilm, type Frame } from '../../playback/film';
import { usePlayhead } from '../../playback/playhead';
import TransportBar from '../../playback/TransportBar.vue';
import BoardStage from '../../stage/BoardStage.vue';
import { useNotices } from '../../stores/notices';
import { usePreferences } from '../../stores/preferences';
import { useSuite } from '../../stores/suite';
import { sentence, useTexts, words } from '../../words';
import { judging } from './api';
import type { Result } from './entrants';

const props = defineProps<{ result: Result }>();

const t = useTexts(texts);
const suite = useSuite();
const loaded = shallowRef<{ result: Result; evidence: Evidence }>();
const evidence = computed(() =>
  loaded.value?.result === props.result ? loaded.value.evidence : undefined,
);
const outcome = computed(() => evidence.value?.outcome);
const printedPath = computed(() => evidence.value?.printedPath);

const timelineOf = (moves?: Moves): Timeline | undefined =>
  moves && new Timeline(suite.puzzle.rules, props.result.board, moves);
const right = computed(() =>
  timelineOf(outcome.value?.kind === 'solved' ? outcome.value.moves : undefined),
);
const printed = computed(() => timelineOf(printedPath.value?.moves));
const isWrong = computed(() => props.result.report.kind === 'wrongAnswer');

/** A wrong path plays through its wrong move where that is legal, and no further. */
const printedLength = computed(() => {
  const { moves = [], wrongMove = Infinity } = printedPath.value ?? {};
  return Math.min(moves.length, wrongMove);
});
const length = (): number => Math.max(right.value?.length ?? 0, printedLength.value);
const playhead = usePlayhead(length);

const ending = computed(() => {
  const wrongMove = printedPath.value?.wrongMove;
  if (!isWrong.value || playhead.position < printedLength.value) return undefined;
  return wrongMove ? t.value.goesWrong({ number: wrongMove }) : t.value.stopsHere;
});

function pictureOf(timeline: Timeline | undefined, position: number): Picture {
  const scene = timeline
    ? sceneAt(timeline, position)
    : startScene(suite.puzzle, props.result.board, 'watch');
  return { view: suite.view, scene };
}
const rightPicture = computed(() => pictureOf(right.value, playhead.position));
const printedPosition = computed(() => Math.min(playhead.position, printedLength.value));
const printedPicture = computed(() => pictureOf(printed.value, printedPosition.value));

function frameAt(position: number): Frame {
  const ours = pictureOf(right.value, position);
  if (!printed.value) return [ours];
  const theirs = pictureOf(printed.value, Math.min(position, printedLength.value));
  return [
    { ...theirs, caption: t.value.printedPath },
    { ...ours, caption: t.value.rightPath },
  ];
}
offerFilm({ now: () => frameAt(playhead.position), length, at: frameAt, isSmooth: true });

const costIn = (moves: Moves): string =>
  words(suite.puzzle.describeCost(costOf(suite.puzzle.rules, moves)));

watch(
  () => props.result,
  async (result, _before, onCleanup) => {
    const stop = new AbortController();
    onCleanup(() => stop.abort());
    playhead.reset();
    const { board, report } = result;
    const request = {
      puzzle: suite.puzzle.id,
      format: suite.format.name,
      board,
      printed: report.printed,
    };
    try {
      loaded.value = {
        result,
        evidence: await judging('evidence', request, { signal: stop.signal }),
      };
      if (isFailure(report) && length() > 0 && !usePreferences().reducesMotion) playhead.play();
    } catch (error) {
      useNotices().report(error);
    }
  },
  { immediate: true },
);
</script>

<template>
  <div class="boards">
    <section v-if="printedPath" :class="{ stopped: ending }" data-testid="printed-path">
      <header>
        <h3 class="heading">{{ t.printedPath }}</h3>
        <div class="row">
          <span class="badge">{{ costIn(printedPath.moves) }}</span>
          <span v-if="ending" class="badge bad">{{ ending }}</span>
        </div>
      </header>
      <BoardStage :picture="printedPicture" compact />
    </section>
    <section data-testid="right-path">
      <header>
        <h3 class="heading">{{ t.rightPath }}</h3>
        <span v-if="outcome?.kind === 'solved'" class="badge good">
          {{ words(suite.puzzle.describeCost(outcome.cost)) }}
        </span>
        <span v-else-if="outcome?.kind === 'unsolvable'" class="badge">{{ t.noSolution }}</span>
      </header>
      <p v-if="outcome?.kind === 'unsolvable' && outcome.reason" class="soft reason">
        {{ sentence(outcome.reason) }}
      </p>
      <BoardStage :key="String(!printedPath)" :picture="rightPicture" :compact="!!printedPath" />
    </section>
  </div>
  <TransportBar :playhead />
</template>

<style scoped>
.boards {
  display: flex;
  flex: 1;
  gap: 8px;
  min-height: 0;
  padding: 8px 12px 4px;
}

section {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 12px;

  &.stopped {
    border-color: var(--bad);
  }
}

header {
  display: flex;
  flex-direction: column;
  gap: 3px;
  align-items: center;
  min-height: 48px;
  padding-top: 8px;

  .row {
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
  }
}

.reason {
  padding: 4px 12px 0;
  text-align: center;
}
</style>
