import { Gamepad2 } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { phrases } from '@core/locales/phrase';
import type { texts } from '@core/locales/window/play';
import type { ViewSpec } from '../view';

export const view: ViewSpec = {
  id: 'play',
  order: 2,
  label: phrases<typeof texts>('window/play')('tab'),
  icon: Gamepad2,
  component: defineAsyncComponent(() => import('./PlayView.vue')),
};
