export const LANGUAGES = ['en', 'zh-CN'] as const;
export type Language = (typeof LANGUAGES)[number];

type Text = string | ((values: never) => string);

/** The texts of one topic in every language. */
export type Texts<Dictionary = Record<string, Text>> = Record<Language, Dictionary>;

/** The English texts fix the type, so a missing or extra Chinese one fails the type check. */
export function defineTexts<Dictionary extends Record<string, Text>>(
  en: Dictionary,
  chinese: NoInfer<Dictionary>,
): Texts<Dictionary> {
  return { en, 'zh-CN': chinese };
}

export function languageOf(locale: string): Language {
  return locale.toLowerCase().startsWith('zh') ? 'zh-CN' : 'en';
}

/** An English count: `plural(2, 'push', 'pushes')` is "2 pushes". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
