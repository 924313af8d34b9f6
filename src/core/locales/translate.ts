import type { Phrase } from './phrase';
import type { Language, Texts } from './texts';

const topics = import.meta.glob<Texts>(['./*/*.ts', '!**/*.test.ts'], {
  eager: true,
  import: 'texts',
});

export function translate({ topic, code, values = {} }: Phrase, language: Language): string {
  const text = topics[`./${topic}.ts`][language][code];
  if (typeof text === 'string') return text;
  const words = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? translate(value, language) : value,
  ]);
  return text(Object.fromEntries(words) as never);
}
