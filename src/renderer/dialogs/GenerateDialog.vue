<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import type { Profile } from '@core/generator';
import { phrases } from '@core/locales/phrase';
import { texts } from '@core/locales/window/generate';
import { judgeOf } from '@core/puzzles/catalog';
import { MOST_CASES } from '@core/text/read-cases';
import { api } from '../api';
import BoardThumbnail from '../boards/BoardThumbnail.vue';
import { startScene } from '../boards/scenes';
import ModalDialog from '../controls/ModalDialog.vue';
import NumberField from '../controls/NumberField.vue';
import { whileBusy } from '../session/busy';
import { useSuite } from '../stores/suite';
import { useAbilities } from '../views/edit/abilities';
import { useTexts, words } from '../words';

const emit = defineEmits<{ close: [] }>();

const SCALES = { mixed: undefined, small: 0.2, medium: 0.55, largest: 1 };
const PREVIEWS = 4;

const say = phrases<typeof texts>('window/generate');
const t = useTexts(texts);
const suite = useSuite();
const abilities = useAbilities();
const profile = shallowRef<Profile>('random');
const size = shallowRef<keyof typeof SCALES>('mixed');
const count = shallowRef(10);
const seed = shallowRef(Date.now() % 10_000);

const { puzzle, view, format, opening } = suite;
const order = computed(() => ({
  puzzle: puzzle.id,
  format: format.name,
  profile: profile.value,
  seed: seed.value,
  scale: SCALES[size.value],
}));

async function generate(howMany: number, signal: AbortSignal): Promise<unknown[]> {
  return JSON.parse(
    await api.design('generate', { ...order.value, count: howMany }, { signal }),
  ) as unknown[];
}

const previews = computedAsync(
  async (onCancel) => {
    const stop = new AbortController();
    onCancel(() => stop.abort());
    const boards = await generate(Math.min(count.value, PREVIEWS), stop.signal);
    return boards.map((board) => ({ view, scene: startScene(puzzle, board, 'picture') }));
  },
  [],
  // A preview that fails is only missing; adding the cases says why.
  { onError: () => undefined },
);

async function add(): Promise<void> {
  emit('close');
  const boards = await whileBusy({ doing: say('generating'), failed: say('failed') }, (signal) =>
    generate(count.value, signal),
  );
  if (boards && suite.opening === opening) suite.addCases(boards.map((board) => ({ board })));
}
</script>

<template>
  <ModalDialog :title="t.title" :width="540" @close="emit('close')">
    <div class="profiles" role="radiogroup" :aria-label="t.profile">
      <label v-for="name in abilities.profiles" :key="name">
        <input v-model="profile" type="radio" name="profile" :value="name" />
        <strong>{{ t[name] }}</strong>
        <span class="soft">{{ t[`${name}Note`] }}</span>
      </label>
    </div>
    <div class="row settings">
      <NumberField
        :label="t.count"
        :value="count"
        :least="1"
        :most="MOST_CASES"
        @change="count = $event"
      />
      <label class="row">
        <span class="soft">{{ t.size }}</span>
        <select v-model="size" class="field">
          <option v-for="(_, name) in SCALES" :key="name" :value="name">{{ t[name] }}</option>
        </select>
      </label>
      <NumberField
        :label="t.seed"
        :value="seed"
        :least="0"
        :most="2 ** 32 - 1"
        @change="seed = $event"
      />
    </div>
    <div class="row previews">
      <BoardThumbnail
        v-for="(picture, index) in previews"
        :key="index"
        :picture
        :width="116"
        :height="96"
      />
    </div>
    <template #actions>
      <span class="soft spacer">{{ t.withinLimits({ judge: words(judgeOf(format)) }) }}</span>
      <button class="button primary" autofocus @click="add">{{ t.add({ count }) }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.profiles {
  display: grid;
  align-content: start;
  gap: 4px;
  min-height: 92px;

  label {
    display: grid;
    grid-template-columns: auto 84px 1fr;
    align-items: center;
    gap: 6px;
  }

  input {
    margin: 0;
  }
}

.settings {
  flex-wrap: wrap;
  gap: 6px 18px;
}

.previews {
  justify-content: center;
  height: 108px;
  border-radius: var(--radius);
  background: var(--backdrop);
}
</style>
