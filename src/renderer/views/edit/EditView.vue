<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { phrases } from '@core/locales/phrase';
import type { texts } from '@core/locales/window/edit';
import type { Transform } from '@core/puzzle';
import { about } from '@core/puzzles/catalog';
import { startScene } from '../../boards/scenes';
import { bindCommands } from '../../commands/bindings';
import CommandButton from '../../controls/CommandButton.vue';
import { offerFilm } from '../../playback/film';
import BoardStage from '../../stage/BoardStage.vue';
import { useLayout } from '../../stores/layout';
import { useNotices } from '../../stores/notices';
import { useSolution } from '../../stores/solution';
import { useSuite } from '../../stores/suite';
import { words } from '../../words';
import { useAbilities } from './abilities';
import { useEditing } from './editing';
import EditTools from './EditTools.vue';
import { useHarder } from './harder';
import { useWhatIf } from './what-if';

const say = phrases<typeof texts>('window/edit');
const suite = useSuite();
const solution = useSolution();
const layout = useLayout();
const abilities = useAbilities();
const tool = shallowRef<string>();
const editing = useEditing(() => tool.value);
const harder = useHarder();
const { binding: whatIf, overlay } = useWhatIf();
const transforms = suite.puzzle.transforms ?? [];

const picture = computed(() => {
  const route = layout.hidesAnswers ? undefined : solution.timeline?.moves;
  return { view: suite.view, scene: startScene(suite.puzzle, suite.board, 'edit', route) };
});
offerFilm({ now: () => [picture.value] });

function transform(how: Transform): void {
  const next = suite.puzzle.transform?.(suite.board, how);
  if (next) suite.setBoard(next);
  else useNotices().tell(say('tooLarge'));
}

bindCommands({
  ...Object.fromEntries(transforms.map((how) => [how, () => transform(how)])),
  harder: { ...harder, enabled: () => abilities.value.canHarden && suite.lacks.length === 0 },
  whatIf,
});
</script>

<template>
  <div v-show="!layout.isPresenting" class="toolbar">
    <EditTools v-model="tool" />
    <div class="row aids">
      <CommandButton v-for="how in transforms" :key="how" :command="how" />
      <CommandButton v-if="suite.puzzle.flips" command="whatIf" />
      <CommandButton
        v-if="abilities.canHarden"
        command="harder"
        labelled
        :label="words(say(harder.checked() ? 'stop' : 'harder'))"
      />
    </div>
  </div>
  <BoardStage :picture :overlay :interaction="editing">
    <p v-show="!layout.isPresenting" class="stage-tip">
      {{ words(overlay ? say('whatIfKey') : about(suite.puzzle.id, 'howToEdit')) }}
    </p>
  </BoardStage>
</template>

<style scoped>
.toolbar {
  min-height: 54px;
}

.aids {
  gap: 0;
  margin-left: auto;

  [data-command='harder'] {
    width: 88px;
    margin-left: 4px;
  }
}
</style>
