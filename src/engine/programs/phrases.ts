import type { texts } from '@core/locales/judge/programs';
import { phrases } from '@core/locales/phrase';

export const say = phrases<typeof texts>('judge/programs');
