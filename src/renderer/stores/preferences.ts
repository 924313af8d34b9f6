import { usePreferredDark, usePreferredReducedMotion } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watchEffect } from 'vue';
import { languageOf } from '@core/locales/texts';
import type { Preferences } from '@core/protocol/shell';
import { api } from '../api';
import { paletteFor } from '../boards/palette';
import { language } from '../words';

export const usePreferences = defineStore('preferences', () => {
  const values = shallowRef<Preferences>({
    language: 'system',
    theme: 'system',
    tableSize: 'default',
  });
  const systemLocale = shallowRef('en');
  const systemIsDark = usePreferredDark();
  const motion = usePreferredReducedMotion();

  const isDark = computed(() =>
    values.value.theme === 'system' ? systemIsDark.value : values.value.theme === 'dark',
  );
  const palette = computed(() => paletteFor(isDark.value));
  const reducesMotion = computed(() => motion.value === 'reduce');

  watchEffect(
    () => {
      const chosen = values.value.language;
      language.value = chosen === 'system' ? languageOf(systemLocale.value) : chosen;
      document.documentElement.lang = language.value;
      document.documentElement.style.colorScheme = isDark.value ? 'dark' : 'light';
    },
    { flush: 'sync' },
  );

  function set(change: Partial<Preferences>): Promise<void> {
    values.value = { ...values.value, ...change };
    return api.shell('setPreferences', values.value);
  }

  return { values, systemLocale, isDark, palette, reducesMotion, set };
});
