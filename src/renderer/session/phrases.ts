import { phrases } from '@core/locales/phrase';
import type { texts } from '@core/locales/window/files';

export const say = phrases<typeof texts>('window/files');
