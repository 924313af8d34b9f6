import { CircleStop, Network, RotateCw } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import { phrases } from '@core/locales/phrase';
import type { texts } from '@core/locales/search/view';
import type { ViewSpec } from '../view';

const say = phrases<typeof texts>('search/view');
const placed = { menu: 'playback', group: 3 } as const;

export const view: ViewSpec = {
  id: 'search',
  order: 4,
  label: say('tab'),
  icon: Network,
  component: defineAsyncComponent(() => import('./SearchView.vue')),
  isWide: true,
  commands: [
    { id: 'search-watch', label: say('watchCommand'), ...placed },
    { id: 'search-race', label: say('raceCommand'), ...placed },
    { id: 'search-table', label: say('tableCommand'), ...placed },
    { id: 'cancelSearch', label: say('cancel'), icon: CircleStop, ...placed },
    { id: 'searchAgain', label: say('again'), icon: RotateCw, ...placed },
  ],
};
