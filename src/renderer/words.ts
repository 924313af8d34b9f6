import { computed, shallowRef, type ComputedRef } from 'vue';
import type { Phrase } from '@core/locales/phrase';
import type { Language, Texts } from '@core/locales/texts';
import { translate } from '@core/locales/translate';

export const language = shallowRef<Language>('en');

/** A topic's texts in the window's language. */
export function useTexts<Dictionary>(texts: Texts<Dictionary>): ComputedRef<Dictionary> {
  return computed(() => texts[language.value]);
}

export function words(phrase: Phrase | string): string {
  return typeof phrase === 'string' ? phrase : translate(phrase, language.value);
}

/** A phrase that stands alone, with a capital letter and a full stop. */
export function sentence(phrase: Phrase | string): string {
  const text = words(phrase);
  const stop = /[.。!?！？][”]?$/.test(text) ? '' : language.value === 'en' ? '.' : '。';
  // A text that begins with a file's name keeps its letters.
  return text.replace(/^[a-z](?=[a-z’]* )/, (first) => first.toUpperCase()) + stop;
}

/** A count with its thousands separated. */
export const digits: (count: number) => string = new Intl.NumberFormat('en').format;
