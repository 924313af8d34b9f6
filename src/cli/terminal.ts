import type { texts } from '@core/locales/core/command-line';
import { phrases, type Phrase } from '@core/locales/phrase';
import { languageOf } from '@core/locales/texts';

export const say = phrases<typeof texts>('core/command-line');

/** A phrase in the user's language. The texts load only when there is something to say. */
export async function words(phrase: Phrase): Promise<string> {
  const { translate } = await import('@core/locales/translate');
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale =
    LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return translate(phrase, languageOf(locale));
}

/** Messages go to standard error; standard output carries the result alone. */
export async function tell(phrase: Phrase): Promise<void> {
  process.stderr.write(`${await words(phrase)}\n`);
}

export function print(text: string): void {
  if (text) process.stdout.write(text);
}
