import type { Texts } from './texts';

/** Something to tell the user, as a code and values. Plain data, so it crosses threads and IPC. */
export interface Phrase {
  /** The file in `locales` that holds the text, without its extension. */
  readonly topic: string;
  readonly code: string;
  readonly values?: Readonly<Record<string, string | number | Phrase>>;
}

/** Where a text takes a string, a phrase may stand in; it is translated first. */
type ValuesOf<Text> = Text extends (values: infer Values) => string
  ? [{ [Name in keyof Values]: string extends Values[Name] ? string | Phrase : Values[Name] }]
  : [];

type Say<Dictionary> = <Code extends keyof Dictionary & string>(
  code: Code,
  ...values: ValuesOf<Dictionary[Code]>
) => Phrase;

/** Makes phrases checked against a topic's texts, which the caller imports as a type only. */
export function phrases<Topic extends Texts>(topic: string): Say<Topic['en']> {
  return (code, ...[values]) =>
    values ? { topic, code, values: values as Phrase['values'] } : { topic, code };
}

/** An error whose cause is meant for the user. */
export class Refusal extends Error {
  constructor(readonly phrase: Phrase) {
    super(`${phrase.topic}: ${phrase.code}`);
  }
}
