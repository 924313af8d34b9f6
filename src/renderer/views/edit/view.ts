import { Pencil } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { phrases } from '@core/locales/phrase';
import type { texts } from '@core/locales/window/edit';
import type { ViewSpec } from '../view';

export const view: ViewSpec = {
  id: 'edit',
  order: 1,
  label: phrases<typeof texts>('window/edit')('tab'),
  icon: Pencil,
  component: defineAsyncComponent(() => import('./EditView.vue')),
};
