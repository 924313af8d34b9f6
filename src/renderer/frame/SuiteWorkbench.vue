<script setup lang="ts">
import { computed } from 'vue';
import { texts } from '@core/locales/window/cases';
import CasesPanel from '../cases/CasesPanel.vue';
import { bindSuiteCommands } from '../commands/suite-commands';
import CommandButton from '../controls/CommandButton.vue';
import AnswerPanel from '../panels/AnswerPanel.vue';
import InputPanel from '../panels/InputPanel.vue';
import { bindPictureCommands } from '../pictures/picture-commands';
import PictureOverlays from '../pictures/PictureOverlays.vue';
import { useLayout } from '../stores/layout';
import { useSuite } from '../stores/suite';
import { VIEWS } from '../views/catalog';
import { useTexts } from '../words';
import TopBar from './TopBar.vue';

const t = useTexts(texts);
const suite = useSuite();
const layout = useLayout();
const view = computed(() => VIEWS.find(({ id }) => id === layout.viewId) ?? VIEWS[0]);
bindSuiteCommands();
bindPictureCommands();
</script>

<template>
  <div class="workbench">
    <TopBar v-show="!layout.isPresenting" />
    <div class="columns">
      <CasesPanel v-show="!layout.isPresenting" class="left" />
      <main :key="view.id">
        <component :is="view.component" v-if="suite.current" />
        <div v-else class="empty">
          {{ t.none }}
          <div class="row">
            <CommandButton command="newCase" labelled primary />
            <CommandButton command="generate" labelled />
          </div>
        </div>
      </main>
      <div v-if="suite.current" v-show="!view.isWide && !layout.isPresenting" class="right">
        <InputPanel />
        <AnswerPanel />
      </div>
    </div>
    <PictureOverlays />
  </div>
</template>

<style scoped>
.workbench {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.columns {
  display: flex;
  flex: 1;
  min-height: 0;
}

.left {
  flex: none;
  width: clamp(180px, 18vw, 280px);
}

main {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.right {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(230px, 23vw, 400px);
  border-left: 1px solid var(--line);
  background: var(--panel);
}
</style>
