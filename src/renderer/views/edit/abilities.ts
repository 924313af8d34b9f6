import { computedAsync } from '@vueuse/core';
import { computed, type Ref } from 'vue';
import type { Abilities } from '@core/protocol/design';
import { api } from '../../api';
import { useSuite } from '../../stores/suite';

/** What the open puzzle's generator can do. The window holds no generator, so it has to ask. */
export function useAbilities(): Ref<Abilities> {
  const suite = useSuite();
  const judge = computed(() => suite.format.name);
  const none: Abilities = { profiles: [], canHarden: false };
  return computedAsync(
    () => api.design('abilities', { puzzle: suite.puzzle.id, format: judge.value }),
    none,
  );
}
