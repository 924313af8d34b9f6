<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import { texts } from '@core/locales/window/input';
import { judgeOf } from '@core/puzzles/catalog';
import { describeLocated, ReadError, type Located } from '@core/text/location';
import { readCases, type Reading } from '@core/text/read-cases';
import { writeCases } from '@core/text/write-cases';
import { runCommand } from '../commands/bindings';
import CommandButton from '../controls/CommandButton.vue';
import FormatSelect from '../controls/FormatSelect.vue';
import { openSource } from '../session/opening';
import { useRestingCase } from '../stores/resting';
import { useSuite } from '../stores/suite';
import { sentence, useTexts, words } from '../words';
import type { TextEditor } from './text-editor';

const MILLISECONDS_BETWEEN_STEPS_OF_UNDO = 1000;

const t = useTexts(texts);
const suite = useSuite();
const host = useTemplateRef('host');
const editor = shallowRef<TextEditor>();
/** The case that the editor's own text made; its text stays as it was typed. */
let typedCase: unknown;
let typing = { at: 0 };

function read(text: string): Reading<unknown> | Located {
  try {
    return readCases(suite.puzzle, suite.format, text, { drafts: true });
  } catch (error) {
    if (error instanceof ReadError) return error.problem;
    throw error;
  }
}

const pending = computed(() =>
  suite.current?.typed === undefined ? undefined : read(suite.current.typed),
);
const problem = computed(() =>
  pending.value && 'cause' in pending.value ? pending.value : undefined,
);
const several = computed(() =>
  pending.value && 'boards' in pending.value ? pending.value.boards : undefined,
);

function onType(text: string): void {
  if (Date.now() - typing.at > MILLISECONDS_BETWEEN_STEPS_OF_UNDO || suite.current !== typedCase)
    typing = { at: 0 };
  typing.at = Date.now();
  const reading = read(text);
  if ('boards' in reading && reading.boards.length === 1) {
    suite.setBoard(reading.boards[0], typing);
    if (suite.current?.typed !== undefined) suite.updateCurrent({ typed: undefined }, typing);
  } else suite.updateCurrent({ typed: text }, typing);
  typedCase = suite.current;
}

/** A whole file becomes cases of its own, wherever it is pasted. */
function onPaste(text: string): boolean {
  const reading = read(text);
  const isFile = 'boards' in reading && reading.boards.length > 1;
  if (isFile) void openSource({ text }, { adds: true });
  return isFile;
}

function addAsCases(boards: readonly unknown[]): void {
  suite.updateCurrent({ board: boards[0], typed: undefined, storedAnswer: undefined });
  suite.addCases(boards.slice(1).map((board) => ({ board })));
}

function showCase(): void {
  const { current, format } = suite;
  if (current && current !== typedCase) {
    typedCase = undefined;
    editor.value?.show(current.typed ?? writeCases(format, [current.board]));
  }
  editor.value?.underline(problem.value);
}

watch(
  [useRestingCase(() => suite.current), () => suite.format, editor],
  ([, format], [, formatBefore]) => {
    if (format !== formatBefore) typedCase = undefined;
    showCase();
  },
);

onMounted(async () => {
  const { createTextEditor } = await import('./text-editor');
  const [onUndo, onRedo] = ['undo', 'redo'].map((command) => () => runCommand(command));
  const options = { label: t.value.input, onType, onPaste, onUndo, onRedo };
  if (host.value) editor.value = createTextEditor(host.value, options);
});
onBeforeUnmount(() => editor.value?.destroy());
</script>

<template>
  <section class="input" :aria-label="t.input">
    <div class="row head">
      <h2 class="heading spacer">{{ t.input }}</h2>
      <FormatSelect
        v-if="suite.puzzle.formats.length > 1"
        data-testid="format"
        :aria-label="t.format"
      />
      <span v-else class="soft clipped">{{ words(judgeOf(suite.format)) }}</span>
      <CommandButton command="copyInput" />
    </div>
    <div ref="host" class="editor" data-testid="judge-text" />
    <div
      v-if="pending"
      class="callout row"
      :class="problem ? 'bad' : 'warn'"
      role="status"
      data-testid="text-problem"
    >
      <span class="spacer">{{
        problem ? sentence(describeLocated(problem)) : t.several({ count: several?.length ?? 0 })
      }}</span>
      <button v-if="several?.length" class="button" @click="addAsCases(several)">
        {{ t.addAsCases }}
      </button>
      <button v-else class="button" @click="suite.updateCurrent({ typed: undefined })">
        {{ t.revert }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.input {
  display: flex;
  flex: 0 0 42%;
  flex-direction: column;
  min-height: 0;
}

.head {
  padding: 8px 12px 4px;
}

.editor {
  flex: 1;
  min-height: 0;
  margin: 0 4px 4px;
  border-radius: var(--radius);
  contain: strict;

  &:focus-within {
    outline: 2px solid var(--accent);
  }
}

.callout {
  margin: 4px 12px 10px;
  font-size: 12px;
}
</style>
