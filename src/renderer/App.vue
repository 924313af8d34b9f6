<script setup lang="ts">
import { watchEffect } from 'vue';
import { about } from '@core/puzzles/catalog';
import { bindAppCommands } from './commands/app-commands';
import { driveMenuBar, listenForShortcuts } from './commands/menus';
import OpenDialog from './dialogs/OpenDialog.vue';
import QuestionDialog from './dialogs/QuestionDialog.vue';
import NoticeStack from './frame/NoticeStack.vue';
import SuiteWorkbench from './frame/SuiteWorkbench.vue';
import StartPage from './gallery/StartPage.vue';
import { acceptIncoming } from './session/incoming';
import { useSuite } from './stores/suite';
import { words } from './words';

const suite = useSuite();
bindAppCommands();
driveMenuBar();
listenForShortcuts();
acceptIncoming();

watchEffect(() => {
  const name = suite.origin.title || words(about(suite.puzzle.id, 'name'));
  document.title = suite.isOpen
    ? `${suite.isChanged ? '● ' : ''}${name} – Searchlight`
    : 'Searchlight';
});
</script>

<template>
  <!-- Nothing of one suite's components may meet another puzzle's boards. -->
  <SuiteWorkbench v-if="suite.isOpen" :key="suite.opening" />
  <StartPage v-else />
  <OpenDialog />
  <QuestionDialog />
  <NoticeStack />
</template>
