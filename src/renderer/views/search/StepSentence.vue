<script setup lang="ts">
import {
  ArrowDownRight,
  CirclePlus,
  Flag,
  Footprints,
  GitFork,
  Merge,
  MousePointerClick,
  Play,
  Radar,
  Repeat,
  Scissors,
  TrendingDown,
  Undo2,
} from '@lucide/vue';
import { computed, type Component } from 'vue';
import { texts } from '@core/locales/search/view';
import { Kind } from '@core/search/search';
import { usePreferences } from '../../stores/preferences';
import { useTexts } from '../../words';
import { colourOf, TONE_OF_KIND } from './colours';
import type { Showing } from './use-showing';

const { showing } = defineProps<{ showing: Showing }>();

const ICONS: Record<Kind, Component> = {
  [Kind.start]: Play,
  [Kind.startBackward]: Play,
  [Kind.expand]: GitFork,
  [Kind.generate]: CirclePlus,
  [Kind.improve]: TrendingDown,
  [Kind.descend]: ArrowDownRight,
  [Kind.seen]: Repeat,
  [Kind.prune]: Scissors,
  [Kind.backtrack]: Undo2,
  [Kind.goal]: Flag,
  [Kind.meet]: Merge,
  [Kind.probeFrom]: Radar,
  [Kind.probe]: Radar,
  [Kind.approach]: Footprints,
};

const t = useTexts(texts);
const preferences = usePreferences();
const kind = computed(() => showing.moment?.kind ?? Kind.start);
const bornAt = computed(() =>
  showing.inspected === undefined ? undefined : showing.reel?.trace.tree.bornAt[showing.inspected],
);
</script>

<template>
  <div class="sentence row">
    <MousePointerClick v-if="bornAt !== undefined" />
    <component
      :is="ICONS[kind]"
      v-else
      :style="{ color: colourOf(preferences.palette, TONE_OF_KIND[kind]) }"
    />
    <p class="spacer" data-testid="step-sentence">{{ showing.sentence }}</p>
    <button v-if="bornAt !== undefined" class="button" @click="showing.seek(bornAt)">
      {{ t.goThere }}
    </button>
  </div>
</template>

<style scoped>
.sentence {
  flex: none;
  gap: 8px;
  height: 40px;
  padding: 0 12px;
  font-weight: 500;
  font-variant-numeric: tabular-nums;
  line-height: 1.3;
  contain: strict;
}

.button {
  height: 26px;
}
</style>
