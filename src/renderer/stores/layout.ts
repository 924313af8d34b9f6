import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';

export type DialogName = 'about' | 'generate' | 'hostExport' | 'palette' | 'shortcuts';

/** Which view and dialog are showing, and whether answers are. */
export const useLayout = defineStore('layout', () => {
  const viewId = shallowRef('edit');
  const dialog = shallowRef<DialogName>();
  /** Only the board and its transport show. */
  const isPresenting = shallowRef(false);
  const hiddenInPlay = shallowRef(true);
  const hiddenElsewhere = shallowRef(false);

  const hiding = computed(() => (viewId.value === 'play' ? hiddenInPlay : hiddenElsewhere));
  const hidesAnswers = computed({
    get: () => hiding.value.value,
    set: (isHidden) => (hiding.value.value = isHidden),
  });

  return { viewId, dialog, isPresenting, hidesAnswers };
});
