<script setup lang="ts">
import { computed } from 'vue';
import { texts } from '@core/locales/search/view';
import { Field } from '@core/search/trace/events';
import BoardThumbnail from '../../../boards/BoardThumbnail.vue';
import { useSuite } from '../../../stores/suite';
import { useTexts } from '../../../words';
import { pictureOfPath } from '../pictures';
import type { Reel } from '../use-run';
import type { Showing } from '../use-showing';

const { showing } = defineProps<{ showing: Showing }>();

const DEEPEST_PICTURED = 100;
const MOST_PLACES_PICTURED = 400;

const t = useTexts(texts);
const suite = useSuite();

function rankOf({ trace }: Reel, node: number): string {
  const { method, frontier, tree, log } = trace;
  if (frontier !== 'priority') return t.value.depth({ depth: tree.depth[node] });
  const [first, second] = [Field.first, Field.second].map((it) => log.get(tree.bornAt[node], it));
  return method === 'a-star' ? `f = ${first}` : `(${first}, ${second})`;
}

// Most steps leave the head as it is, and then its boards are not drawn again.
const head = computed<readonly number[]>((before) => {
  const now = showing.moment?.head ?? [];
  return before?.join() === now.join() ? before : now;
});

const cards = computed(() => {
  const { reel } = showing;
  if (!reel) return [];
  const { paths, trace } = reel;
  // On a card, one place among many cannot be made out, and a long trail is only a blot.
  const isPictured = (node: number): boolean =>
    trace.tree.placeCount <= MOST_PLACES_PICTURED && trace.tree.depth[node] <= DEEPEST_PICTURED;
  return head.value.map((node) => ({
    node,
    picture: isPictured(node) ? pictureOfPath(suite.view, paths.to(node), 'picture') : undefined,
    move: paths.lastMoveTo(node) ?? t.value.start,
    rank: rankOf(reel, node),
  }));
});
</script>

<template>
  <div class="cards" data-testid="frontier-head">
    <button
      v-for="({ node, picture, move, rank }, index) in cards"
      :key="index"
      class="button"
      :aria-pressed="node === showing.inspected"
      @click="showing.inspect(node === showing.inspected ? undefined : node)"
    >
      <BoardThumbnail v-if="picture" :picture :width="58" :height="42" />
      <span
        class="mono"
        :class="{ clipped: picture, large: !picture && move.length < 4 }"
        :title="move"
        >{{ move }}</span
      >
      <span class="soft">{{ rank }}</span>
    </button>
    <span v-if="showing.reel && cards.length === 0" class="soft">{{ t.emptyFrontier }}</span>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 4px;
  height: 78px;
  contain: strict;
}

.button {
  flex-direction: column;
  gap: 0;
  height: 78px;
  padding: 2px 0;
  font-size: 10.5px;
  line-height: 14px;
  white-space: normal;

  span {
    max-width: 100%;
  }

  .large {
    font-size: 20px;
    line-height: 32px;
  }
}
</style>
