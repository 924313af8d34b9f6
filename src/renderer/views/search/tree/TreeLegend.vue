<script setup lang="ts">
import { texts } from '@core/locales/search/view';
import { usePreferences } from '../../../stores/preferences';
import { useTexts } from '../../../words';
import { colourOf, type Tone } from '../colours';

defineProps<{ isStack: boolean; hasPruning: boolean }>();

const t = useTexts(texts);
const preferences = usePreferences();
const inked = (tone: Tone): { color: string } => ({ color: colourOf(preferences.palette, tone) });
</script>

<template>
  <div class="legend row soft">
    <i class="dot filled" :style="inked('visited')" />{{ isStack ? t.left : t.visited }}
    <i class="dot" :style="inked('waiting')" />{{ isStack ? t.onStack : t.waiting }}
    <template v-if="hasPruning"
      ><i class="cross" :style="inked('pruned')" />{{ t.pruned }}</template
    >
  </div>
</template>

<style scoped>
.legend {
  gap: 4px;
  font-size: 11px;
  white-space: nowrap;
}

i {
  flex: none;
  width: 9px;
  height: 9px;
  margin-left: 8px;
}

.dot {
  border: 2px solid;
  border-radius: 50%;
}

.filled {
  background: currentcolor;
}

.cross {
  background:
    linear-gradient(currentcolor 0 0) center / 2px 100% no-repeat,
    linear-gradient(currentcolor 0 0) center / 100% 2px no-repeat;
  rotate: 45deg;
}
</style>
