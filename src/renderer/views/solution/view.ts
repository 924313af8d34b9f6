import { Route } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { phrases } from '@core/locales/phrase';
import type { texts } from '@core/locales/window/solution';
import type { ViewSpec } from '../view';

export const view: ViewSpec = {
  id: 'solution',
  order: 3,
  label: phrases<typeof texts>('window/solution')('tab'),
  icon: Route,
  component: defineAsyncComponent(() => import('./SolutionView.vue')),
};
