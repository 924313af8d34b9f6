<script setup lang="ts">
import { Pause, Play } from '@lucide/vue';
import { texts } from '@core/locales/window/playback';
import { bindCommands } from '../commands/bindings';
import CommandButton from '../controls/CommandButton.vue';
import { digits, useTexts } from '../words';
import type { Playhead } from './playhead';

const { playhead } = defineProps<{ playhead: Playhead }>();

const t = useTexts(texts);
const enabled = (): boolean => playhead.length > 0;
const valueOf = (event: Event): number => Number((event.target as HTMLInputElement).value);

function shiftSpeed(by: number): void {
  playhead.setSpeed(
    playhead.speeds[playhead.speeds.indexOf(playhead.speed) + by] ?? playhead.speed,
  );
}

bindCommands({
  toggle: { enabled, run: () => (playhead.isPlaying ? playhead.pause() : playhead.play()) },
  stepBack: { enabled, run: () => playhead.step(-1) },
  stepForward: { enabled, run: () => playhead.step(1) },
  toStart: { enabled, run: () => playhead.seek(0) },
  toEnd: { enabled, run: () => playhead.seek(playhead.length) },
  slower: () => shiftSpeed(-1),
  faster: () => shiftSpeed(1),
});
</script>

<template>
  <div class="transport row" role="group" :aria-label="t.transport">
    <CommandButton command="toStart" />
    <CommandButton command="stepBack" />
    <CommandButton command="toggle" primary :icon="playhead.isPlaying ? Pause : Play" />
    <CommandButton command="stepForward" />
    <CommandButton command="toEnd" />
    <input
      class="spacer"
      type="range"
      data-testid="scrubber"
      :aria-label="t.position"
      :max="playhead.length"
      :value="playhead.index"
      :disabled="!enabled()"
      @input="playhead.seek(valueOf($event))"
    />
    <span
      class="count"
      data-testid="position"
      :style="{ width: `${2 * digits(playhead.length).length + 2}ch` }"
    >
      {{ digits(playhead.index) }}<span class="soft"> / {{ digits(playhead.length) }}</span>
    </span>
    <select
      class="field"
      :aria-label="t.speed"
      :value="playhead.speed"
      @change="playhead.setSpeed(valueOf($event))"
    >
      <option v-for="speed in playhead.speeds" :key="speed" :value="speed">
        {{ t.perSecond({ count: digits(speed) }) }}
      </option>
    </select>
  </div>
</template>

<style scoped>
.transport {
  flex: none;
  gap: 2px;
  margin: 4px 12px 12px;
  padding: 6px 8px;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--panel);
}

input {
  min-width: 40px;
  margin: 0 8px;
}

.count {
  flex: none;
  margin-right: 8px;
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
  contain: layout paint;
}

select {
  flex: none;
}
</style>
