<script setup lang="ts">
import { FileInput, Settings } from '@lucide/vue';
import { texts } from '@core/locales/window/frame';
import { PUZZLE_IDS } from '@core/puzzles/ids';
import icon from '../../../resources/icon.svg';
import { runCommand } from '../commands/bindings';
import CommandButton from '../controls/CommandButton.vue';
import CommandMenu from '../controls/CommandMenu.vue';
import { SETTINGS_MENU } from '../frame/settings-menu';
import { useTexts } from '../words';
import PuzzleCard from './PuzzleCard.vue';
import RecentWork from './RecentWork.vue';

const t = useTexts(texts);
</script>

<template>
  <main class="page">
    <div class="row top">
      <img :src="icon" alt="" width="44" height="44" />
      <div class="spacer">
        <h1>Searchlight</h1>
        <p class="soft">{{ t.tagline }}</p>
      </div>
      <CommandButton command="open" labelled primary />
      <CommandMenu :label="t.settings" :icon="Settings" :groups="SETTINGS_MENU" />
    </div>
    <RecentWork />
    <div class="puzzles">
      <PuzzleCard v-for="id in PUZZLE_IDS" :id :key="id" />
      <button class="bring soft" @click="runCommand('open')">
        <FileInput />{{ t.bringYourOwn }}
      </button>
    </div>
  </main>
</template>

<style scoped>
.page {
  display: grid;
  align-content: start;
  gap: 16px;
  height: 100%;
  padding: 20px max(28px, calc(50% - 580px)) 28px;
  overflow: auto;
}

.top {
  gap: 12px;
}

h1 {
  font-size: 20px;
  line-height: 1.2;
  letter-spacing: -0.01em;
}

.puzzles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(226px, 1fr));
  gap: 14px;
}

.bring {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 10px;
  padding: 24px;
  border: 1.5px dashed var(--line);
  border-radius: 12px;
  background: none;
  cursor: pointer;

  &:hover {
    border-color: var(--accent);
  }

  svg {
    width: 26px;
    height: 26px;
  }
}
</style>
