<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { texts } from '@core/locales/window/play';
import { texts as playbackTexts } from '@core/locales/window/playback';
import { compareCosts } from '@core/puzzle';
import { about } from '@core/puzzles/catalog';
import type { Picture } from '../../boards/board-view';
import { sceneAt, startScene } from '../../boards/scenes';
import { bindCommands } from '../../commands/bindings';
import CommandButton from '../../controls/CommandButton.vue';
import { offerFilm } from '../../playback/film';
import MoveList from '../../playback/MoveList.vue';
import { usePlayhead } from '../../playback/playhead';
import BoardStage from '../../stage/BoardStage.vue';
import { useLayout } from '../../stores/layout';
import { useNotices } from '../../stores/notices';
import { useSolution } from '../../stores/solution';
import { useSuite } from '../../stores/suite';
import { sentence, useTexts, words } from '../../words';
import { useChoosing } from './choosing';
import { say, useGame, type Remark } from './game';

const t = useTexts(texts);
const playback = useTexts(playbackTexts);
const suite = useSuite();
const solution = useSolution();
const layout = useLayout();
const stage = useTemplateRef('stage');
const game = useGame();
const { interaction, drawChoices } = useChoosing(game);
const playhead = usePlayhead(() => game.timeline?.length ?? 0);
playhead.seek(game.played);

watch([() => game.played, () => game.timeline], ([played, timeline], [before]) => {
  const isOneStep = Math.abs(played - before) === 1;
  playhead.seek(isOneStep ? before : played);
  if (isOneStep) playhead.step(played > before ? 1 : -1);
  if (played > 0 && timeline) {
    useNotices().announce(
      playback.value.move({ number: played, notation: timeline.notationAt(played - 1) }),
    );
  }
});

function pictureAt(position: number): Picture {
  const { view, puzzle, board } = suite;
  if (!game.timeline) return { view, scene: startScene(puzzle, board, 'play') };
  const scene = sceneAt(game.timeline, position, 'play');
  // Moves that were undone are no route ahead.
  return {
    view,
    scene: { ...scene, route: Array.from(game.timeline.moves).slice(0, Math.ceil(position)) },
  };
}
const picture = computed(() => pictureAt(playhead.position));
offerFilm({
  now: () => [picture.value],
  length: () => game.played,
  at: (position) => [pictureAt(position)],
  isSmooth: true,
});

const best = computed(() => {
  const { outcome } = solution;
  return outcome?.kind === 'solved' && suite.puzzle.aim === 'cheapest' ? outcome.cost : undefined;
});

const remark = computed<Remark | undefined>(() => {
  if (suite.lacks.length > 0) return { tone: 'warn', text: suite.lacks[0] };
  if (game.isWon) {
    const verdict = !best.value
      ? 'won'
      : compareCosts(game.cost, best.value) > 0
        ? 'wonDearly'
        : 'wonBest';
    return { tone: 'good', text: say(verdict) };
  }
  return (
    game.remark ??
    (game.legalMoves.length === 0 ? { tone: 'bad', text: say('noMoves') } : undefined)
  );
});

bindCommands({
  undo: { enabled: () => game.played > 0, run: () => game.goTo(game.played - 1) },
  redo: { enabled: () => game.played < playhead.length, run: () => game.goTo(game.played + 1) },
  // Undo belongs to the game here, so it could not bring a case back.
  delete: { enabled: () => false, run: () => undefined },
  restart: { enabled: () => game.played > 0, run: () => game.goTo(0) },
  hint: { enabled: () => !!game.timeline && !game.isWon, run: game.hint },
});
onMounted(() => stage.value?.focus());
</script>

<template>
  <div class="toolbar" @click="$event.detail > 0 && stage?.focus()">
    <strong data-testid="play-cost">{{ words(suite.puzzle.describeCost(game.cost)) }}</strong>
    <span v-if="best && !layout.hidesAnswers" class="soft" data-testid="play-best">
      {{ t.best({ cost: words(suite.puzzle.describeCost(best)) }) }}
    </span>
    <span class="spacer" />
    <CommandButton command="restart" />
    <CommandButton command="hideAnswers" labelled />
    <CommandButton
      command="hint"
      labelled
      primary
      :label="game.hintedMove === undefined ? undefined : t.makeIt"
    />
  </div>
  <BoardStage
    ref="stage"
    :picture
    :interaction
    :overlay="playhead.position === game.played ? drawChoices : undefined"
  />
  <p
    class="callout remark"
    :class="remark ? remark.tone : 'soft'"
    role="status"
    data-testid="play-remark"
  >
    {{ remark ? sentence(remark.text) : words(about(suite.puzzle.id, 'howToPlay')) }}
  </p>
  <Teleport defer to="#move-list">
    <MoveList
      v-if="game.timeline"
      :timeline="game.timeline"
      :played="game.played"
      @seek="game.goTo"
    />
  </Teleport>
</template>

<style scoped>
strong {
  font-size: 15px;
  font-variant-numeric: tabular-nums;
}

.remark {
  margin: 4px 12px 12px;
  text-align: center;
}
</style>
