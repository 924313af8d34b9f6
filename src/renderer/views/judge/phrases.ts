import type { texts } from '@core/locales/judge/window';
import { phrases } from '@core/locales/phrase';

export const say = phrases<typeof texts>('judge/window');
