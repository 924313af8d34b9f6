import { access, constants } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { languageOfFile, type ProgramLanguage } from '@core/judge/languages';
import { sourceHints } from '@core/judge/source-hints';
import { Refusal, type Phrase } from '@core/locales/phrase';
import { aboutFile } from '@core/protocol/failure';
import { decode, readBytes } from '../files/read-text';
import { CompileError, LANGUAGES } from './languages';
import { say } from './phrases';
import { runProcess, type Command, type Limits, type Run } from './run-process';
import { makeScratch } from './scratch';
import { toolFor, type ToolCommands } from './tools';

export type Source =
  { readonly path: string } | { readonly text: string; readonly language: ProgramLanguage };

export interface BuildOptions {
  readonly commands?: ToolCommands;
  readonly sanitize?: boolean;
  readonly signal?: AbortSignal;
}

/** A user's program, compiled and ready to run any number of times. */
export interface Program {
  readonly command: Command;
  readonly memoryBytes: number;
  /** How many times the judge's time limit it gets, unless the user sets a limit. */
  readonly timeFactor: number;
  /** Worth showing beside a failing verdict. */
  readonly hints: readonly Phrase[];
  dispose(): Promise<void>;
}

const MEBIBYTE = 2 ** 20;
const MEMORY_MEBIBYTES = 512;
/** Sanitizers take about this much more of both time and memory. */
const SANITIZER_FACTOR = 3;
const COMPILER_LIMITS: Limits = {
  milliseconds: 60_000,
  outputBytes: MEBIBYTE,
  memoryBytes: 2048 * MEBIBYTE,
};

/** Throws a `CompileError` with the compiler's messages, or a `Refusal` where it cannot try. */
export async function buildProgram(source: Source, options: BuildOptions = {}): Promise<Program> {
  if ('text' in source) return compile(source.language, source.text, undefined, options);
  const path = resolve(source.path);
  const language = languageOfFile(path);
  if (language) {
    const { text } = decode(await aboutFile(source.path, () => readBytes(path)));
    return compile(language, text, path, options);
  }

  if (options.sanitize) throw new Refusal(say('noSanitizers'));
  await aboutFile(source.path, () => access(path));
  await access(path, constants.X_OK).catch(() => {
    throw new Refusal(say('notAProgram', { name: basename(path) }));
  });
  return {
    command: { file: path, args: [] },
    memoryBytes: MEMORY_MEBIBYTES * MEBIBYTE,
    timeFactor: 1,
    hints: [],
    dispose: () => Promise.resolve(),
  };
}

async function compile(
  language: ProgramLanguage,
  text: string,
  path: string | undefined,
  { commands = {}, sanitize = false, signal }: BuildOptions,
): Promise<Program> {
  const tool = await toolFor(language, commands);
  if (sanitize && !(await hasSanitizers(language, commands))) {
    throw new Refusal(say('noSanitizers'));
  }
  return compileWith(tool, language, text, { path, sanitize, signal });
}

async function compileWith(
  tool: Command,
  language: ProgramLanguage,
  text: string,
  { path, sanitize, signal }: { path?: string; sanitize: boolean; signal?: AbortSignal },
): Promise<Program> {
  const { folder, remove } = makeScratch();
  async function compile(...args: string[]): Promise<Run> {
    const command = { ...tool, args: [...tool.args, ...args] };
    const run = await runProcess(command, COMPILER_LIMITS, { folder, signal });
    if (run.fault === 'runtimeError') throw new CompileError(run.errors || run.output);
    if (run.fault) throw new Refusal(say('compilerGaveUp'));
    return run;
  }
  const { build, timeFactor } = LANGUAGES[language];
  const factor = sanitize ? SANITIZER_FACTOR : 1;
  const memoryMebibytes = MEMORY_MEBIBYTES * factor;
  try {
    return {
      command: await build({ tool, text, path, folder, sanitize, memoryMebibytes, compile }),
      memoryBytes: memoryMebibytes * MEBIBYTE,
      timeFactor: timeFactor * factor,
      hints: sourceHints(text),
      dispose: remove,
    };
  } catch (error) {
    await remove();
    throw error;
  }
}

const sanitizerSupport = new Map<string, Promise<boolean>>();

/** Whether the compiler can build with sanitizers; most MinGW builds cannot. */
export async function hasSanitizers(
  language: ProgramLanguage,
  commands: ToolCommands,
): Promise<boolean> {
  if (language !== 'c' && language !== 'cpp') return false;
  const tool = await toolFor(language, commands);
  const key = [tool.file, ...tool.args].join(' ');
  const support =
    sanitizerSupport.get(key) ??
    compileWith(tool, language, 'int main() { return 0; }', { sanitize: true }).then(
      (program) => program.dispose().then(() => true),
      () => false,
    );
  sanitizerSupport.set(key, support);
  return support;
}
