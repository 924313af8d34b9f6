<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { languageOfFile } from '@core/judge/languages';
import { startScene } from '../../boards/scenes';
import { ticketForDrop } from '../../bridge';
import { bindCommands } from '../../commands/bindings';
import BoardStage from '../../stage/BoardStage.vue';
import { useLayout } from '../../stores/layout';
import { useSuite } from '../../stores/suite';
import { judging } from './api';
import CheckDialog from './CheckDialog.vue';
import CompilersDialog from './CompilersDialog.vue';
import { resultOf, useEntrants } from './entrants';
import EvidenceBoards from './EvidenceBoards.vue';
import ProgramPanel from './ProgramPanel.vue';
import { useRuns } from './runs';
import SourceDialog from './SourceDialog.vue';
import TranscriptPanes from './TranscriptPanes.vue';
import VerdictBanner from './VerdictBanner.vue';

const DIALOGS = {
  pasteSource: SourceDialog,
  checkOutput: CheckDialog,
  compilers: CompilersDialog,
};

const suite = useSuite();
const layout = useLayout();
const entrants = useEntrants();
const runs = useRuns();
const dialog = shallowRef<keyof typeof DIALOGS>();

const compileError = computed(() => entrants.chosen?.built?.compileError);
const result = computed(() => resultOf(entrants.chosen, suite.current));
/** While a failure shrinks, the board follows it. */
const shrinking = computed(() => runs.hunt?.failure);
const still = computed(() => {
  const board = shrinking.value?.boards[shrinking.value.culprit] ?? suite.board;
  return { view: suite.view, scene: startScene(suite.puzzle, board, 'watch') };
});

async function takeDrop(event: DragEvent): Promise<void> {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.some(({ name }) => languageOfFile(name))) return;
  event.preventDefault();
  const ticket = await ticketForDrop(files);
  if (ticket) (await judging('takeDropped', ticket)).forEach((program) => entrants.enter(program));
}

bindCommands({
  chooseProgram: async () =>
    (await judging('pickPrograms', undefined)).forEach((program) => entrants.enter(program)),
  stress: {
    enabled: () => !!entrants.chosen?.program && !runs.isBusy,
    run: () => entrants.chosen && runs.stress(entrants.chosen),
  },
  runSuite: {
    enabled: () => entrants.programs.length > 0 && !runs.isBusy,
    run: () => runs.runSuite(),
  },
  stopJudging: { enabled: () => runs.isBusy, run: runs.stop },
  pasteSource: () => (dialog.value = 'pasteSource'),
  checkOutput: () => (dialog.value = 'checkOutput'),
  compilers: () => (dialog.value = 'compilers'),
});
</script>

<template>
  <div class="judge" @drop="takeDrop">
    <div class="evidence">
      <VerdictBanner
        v-show="!layout.isPresenting"
        :report="
          compileError === undefined
            ? (shrinking?.verdict ?? result?.report)
            : { kind: 'compileError' }
        "
      />
      <pre v-if="compileError !== undefined" class="messages mono" tabindex="0">{{
        compileError
      }}</pre>
      <template v-else-if="result && !shrinking">
        <EvidenceBoards :result />
        <TranscriptPanes v-show="!layout.isPresenting" :transcript="result.transcript" />
      </template>
      <BoardStage v-else :picture="still" />
    </div>
    <ProgramPanel v-show="!layout.isPresenting" />
    <component :is="DIALOGS[dialog]" v-if="dialog" @close="dialog = undefined" />
  </div>
</template>

<style scoped>
.judge {
  display: flex;
  flex: 1;
  min-height: 0;
}

.evidence {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.messages {
  flex: 1;
  margin: 8px 12px 12px;
  padding: 12px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--panel);
  font-size: 12px;
  user-select: text;
}
</style>
