<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { phrases } from '@core/locales/phrase';
import { texts } from '@core/locales/window/frame';
import type { UnsavedWork } from '@core/protocol/recovery';
import { about } from '@core/puzzles/catalog';
import { openRecent } from '../session/opening';
import { useRecent } from '../session/recent';
import { useRecovery } from '../session/recovery';
import { useQuestions } from '../stores/questions';
import { language, useTexts, words } from '../words';

const say = phrases<typeof texts>('window/frame');
const t = useTexts(texts);
const recent = useRecent();
const recovery = useRecovery();

const titleOf = ({ title, puzzle }: UnsavedWork): string => title || words(about(puzzle, 'name'));
const timeOf = ({ changedAt }: UnsavedWork): string =>
  new Date(changedAt).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });

async function discard(work: UnsavedWork): Promise<void> {
  const options = [{ value: true, label: say('discard') }];
  const question = { title: say('discardQuestion', { title: titleOf(work) }), options };
  if (await useQuestions().ask(question)) await recent.discard(work.journal);
}
</script>

<template>
  <section v-if="recent.unsaved.length > 0">
    <h2 class="heading">{{ t.unsavedWork }}</h2>
    <div class="entries">
      <div
        v-for="work in recent.unsaved"
        :key="work.journal"
        class="row entry"
        data-testid="unsaved"
      >
        <button class="open" @click="recovery.restore(work.journal)">
          <strong class="clipped">{{ titleOf(work) }}</strong>
          <span class="soft clipped"
            >{{ t.caseCount({ count: work.count }) }} · {{ timeOf(work) }}</span
          >
        </button>
        <button
          class="button quiet icon"
          :aria-label="t.discard"
          :title="t.discard"
          @click="discard(work)"
        >
          <Trash2 />
        </button>
      </div>
    </div>
  </section>
  <section v-if="recent.files.length > 0">
    <h2 class="heading">{{ t.recentFiles }}</h2>
    <div class="entries">
      <div v-for="file in recent.files" :key="file.ticket" class="row entry" data-testid="recent">
        <button class="open" :title="file.folder" @click="openRecent(file)">
          <strong class="clipped">{{ file.name }}</strong>
          <span class="soft clipped"
            >{{ words(about(file.puzzle, 'name')) }} · {{ file.folder }}</span
          >
        </button>
      </div>
    </div>
  </section>
</template>

<style scoped>
.entries {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(226px, 1fr));
  gap: 8px 14px;
  margin-top: 6px;
}

.entry {
  gap: 0;
  padding-right: 4px;
  border: 1px solid var(--line);
  border-radius: 10px;
  background: var(--panel);

  &:hover {
    border-color: var(--accent);
  }
}

.open {
  display: grid;
  flex: 1;
  min-width: 0;
  padding: 6px 12px;
  border: 0;
  border-radius: 10px;
  background: none;
  text-align: left;
  cursor: pointer;

  .soft {
    font-size: 11.5px;
  }
}
</style>
