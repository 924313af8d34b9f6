import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { Refusal } from '@core/locales/phrase';
import { aboutFile, sayFailure } from '@core/protocol/failure';
import { isSuiteName, SUITE_EXTENSION } from '@core/suite/suite';
import { MOST_FILE_BYTES } from '@core/text/read-cases';
import { decode, MEBIBYTE, readBytes, type Decoded } from './read-text';

/** One text that holds cases: a judge file or a suite. */
export interface Source extends Decoded {
  /** For messages. */
  readonly file: string;
  /** For the test that it becomes. */
  readonly name: string;
  readonly isSuite: boolean;
  /** The text of the `.out` or `.ans` file beside it. */
  readonly answers?: string;
}

/** A suite spells its cases out, so it may be larger than the files that they came from. */
export const MOST_TOTAL_BYTES = 4 * MOST_FILE_BYTES;

const INPUT_NAME = new RegExp(`\\.(in|txt|${SUITE_EXTENSION})$`, 'i');
const ANSWER_NAME = /\.(out|ans)$/i;
const HIDDEN_NAME = /(^|[\\/])(\.(?!\.?[\\/])|__MACOSX)/;

const stemOf = (file: string): string => file.slice(0, file.length - extname(file).length);
const answerNamesOf = (file: string): string[] =>
  ['.out', '.ans', '.OUT', '.ANS']
    .map((ending) => stemOf(file) + ending)
    .filter((name) => name !== file);

/** The files with cases, in natural order. Beside `.in` files, a `.txt` file is a read-me. */
function inputsAmong(names: readonly string[]): string[] {
  const inputs = names.filter((name) => INPUT_NAME.test(name) && !HIDDEN_NAME.test(name));
  if (inputs.length === 0) throw new Refusal(sayFailure('noInputFiles'));
  const hasIn = inputs.some((name) => /\.in$/i.test(name));
  const { compare } = new Intl.Collator('en', { numeric: true });
  return inputs.filter((name) => !(hasIn && /\.txt$/i.test(name))).sort(compare);
}

function toSource(file: string, name: string, bytes: Uint8Array, answers?: Uint8Array): Source {
  const decoded = decode(bytes);
  const isSuite = isSuiteName(file) || /^\s*\{\s*"searchlight"/.test(decoded.text);
  return {
    ...decoded,
    file,
    name: stemOf(name),
    isSuite,
    answers: answers && decode(answers).text,
  };
}

async function fileSource(path: string, name: string, withAnswers: boolean): Promise<Source> {
  const most = isSuiteName(path) ? MOST_TOTAL_BYTES : MOST_FILE_BYTES;
  const bytes = await aboutFile(path, () => readBytes(path, most));
  const beside = withAnswers ? answerNamesOf(path).find((other) => existsSync(other)) : undefined;
  const answers =
    beside === undefined ? undefined : await aboutFile(beside, () => readBytes(beside));
  return toSource(path, name, bytes, answers);
}

async function zipSources(path: string): Promise<Source[]> {
  const { unzip } = await import('./unzip');
  const isWanted = (name: string): boolean => INPUT_NAME.test(name) || ANSWER_NAME.test(name);
  const entries = unzip(await readBytes(path), isWanted, MOST_TOTAL_BYTES);
  return inputsAmong(Object.keys(entries)).map((name) => {
    const answers = answerNamesOf(name).find((other) => other in entries);
    return toSource(
      `${path}: ${name}`,
      name,
      entries[name],
      answers ? entries[answers] : undefined,
    );
  });
}

async function* sourcesAt(path: string, withAnswers: boolean): AsyncGenerator<Source> {
  if (await aboutFile(path, () => statSync(path).isDirectory())) {
    const list = (): string[] =>
      inputsAmong(readdirSync(path, { recursive: true, encoding: 'utf8' }));
    for (const name of await aboutFile(path, list))
      yield fileSource(join(path, name), name, withAnswers);
  } else if (/\.zip$/i.test(path)) {
    yield* await aboutFile(path, () => zipSources(path));
  } else {
    yield fileSource(path, basename(path), withAnswers);
  }
}

/** Reads files, folders and zips; standard input when there is no path. */
export async function readSources(
  paths: readonly string[],
  { withAnswers = false } = {},
): Promise<Source[]> {
  if (paths.length === 0) return [toSource('stdin', 'input', await aboutFile('stdin', readBytes))];

  // Selecting a whole folder's files picks the answers too; they are no input.
  const answerFiles = new Set(
    paths.filter((path) => !ANSWER_NAME.test(path)).flatMap(answerNamesOf),
  );
  const sources: Source[] = [];
  let size = 0;
  for (const path of paths.filter((candidate) => !answerFiles.has(candidate))) {
    for await (const source of sourcesAt(path, withAnswers)) {
      size += source.text.length + (source.answers?.length ?? 0);
      if (size > MOST_TOTAL_BYTES) {
        throw new Refusal(sayFailure('tooMuchData', { mebibytes: MOST_TOTAL_BYTES / MEBIBYTE }));
      }
      sources.push(source);
    }
  }
  return sources;
}
