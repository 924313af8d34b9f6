<script setup lang="ts">
import { texts } from '@core/locales/search/view';
import type { Setting } from '@core/search/method';
import { FRONTIERS } from '@core/search/trace/trace';
import { useTexts } from '../../../words';
import CapNotice from '../CapNotice.vue';
import { nameOf } from '../names';
import OutcomeBadge from '../OutcomeBadge.vue';
import type { Showing } from '../use-showing';
import CountTiles from './CountTiles.vue';
import DepthChart from './DepthChart.vue';
import FrontierHead from './FrontierHead.vue';
import MethodLesson from './MethodLesson.vue';
import PseudoCode from './PseudoCode.vue';

defineProps<{ showing: Showing; setting: Setting }>();

const t = useTexts(texts);
</script>

<template>
  <section class="details" tabindex="0" :aria-label="t.details">
    <div>
      <div class="row title">
        <h2 class="spacer">{{ nameOf(setting.method) }}</h2>
        <OutcomeBadge :outcome="showing.outcome" role="status" />
      </div>
      <CountTiles :showing />
      <CapNotice :reel="showing.reel" />
    </div>
    <div>
      <h2 class="for-screen-readers">{{ t.pseudocode }}</h2>
      <PseudoCode :method="setting.method" :kind="showing.moment?.kind" />
    </div>
    <div>
      <h2 class="heading">{{ t[FRONTIERS[setting.method]] }}</h2>
      <FrontierHead :showing />
    </div>
    <div><DepthChart :depths="showing.moment?.depths" /></div>
    <div><MethodLesson :setting /></div>
  </section>
</template>

<style scoped>
.details {
  position: relative;
  flex: none;
  width: clamp(290px, 25vw, 380px);
  overflow: hidden auto;
  border-left: 1px solid var(--line);
  background: var(--panel);
  contain: strict;

  > div {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 9px 14px;
  }

  > div + div {
    border-top: 1px solid var(--line);
  }
}

.title h2 {
  font-size: 14px;
}
</style>
