import { delimiter, dirname, resolve, win32 } from 'node:path';
import which from 'which';
import type { ProgramLanguage } from '@core/judge/languages';
import { Refusal } from '@core/locales/phrase';
import { say } from './phrases';
import type { Command } from './run-process';

/** The user's own commands, such as `clang++ -std=c++20`. */
export type ToolCommands = Partial<Record<ProgramLanguage, string>>;

const IS_WINDOWS = process.platform === 'win32';

const USUAL_NAMES: Record<Exclude<ProgramLanguage, 'javascript'>, readonly string[]> = {
  cpp: ['g++', 'clang++'],
  c: ['gcc', 'clang'],
  // On Windows, python3 is often only a link to the Store.
  python: IS_WINDOWS ? ['py', 'python'] : ['python3', 'python'],
  java: ['javac'],
};

const COMPILER_HOMES = [
  'Dev-Cpp/MinGW64',
  'Dev-Cpp/MinGW32',
  'Embarcadero/Dev-Cpp/TDM-GCC-64',
  'RedPanda-Cpp/mingw64',
  'CodeBlocks/MinGW',
  'msys64/ucrt64',
  'msys64/mingw64',
  'mingw64',
  'MinGW',
  'TDM-GCC-64',
];

/** Where installers put compilers without adding them to the PATH that an app sees. */
export function usualFolders(platform: NodeJS.Platform): string[] {
  if (platform !== 'win32') return ['/usr/local/bin', '/opt/homebrew/bin'];
  return ['C:/', 'D:/'].flatMap((drive) =>
    ['Program Files (x86)', 'Program Files', ''].flatMap((parent) =>
      COMPILER_HOMES.map((home) => win32.join(drive, parent, home, 'bin')),
    ),
  );
}

/** Splits at spaces outside double quotes. Nothing else is special, so backslashes stay. */
export function splitCommand(text: string): string[] {
  return (text.match(/(?:"[^"]*"|[^\s"])+/g) ?? []).map((word) => word.replaceAll('"', ''));
}

/** The first of the names that is installed, looking in `firstFolder` before anywhere else. */
export async function findTool(names: readonly string[], firstFolder?: string): Promise<Command> {
  const folders = [firstFolder, process.env.PATH, ...usualFolders(process.platform)];
  const path = folders.filter(Boolean).join(delimiter);
  for (const name of names) {
    const file = await which(name, { path, nothrow: true });
    if (!file) continue;
    // MinGW's compiler, and all that it builds, load libraries from the compiler's folder.
    const PATH = [dirname(file), process.env.PATH].join(delimiter);
    return { file: resolve(file), args: [], env: { ...process.env, ...(IS_WINDOWS && { PATH }) } };
  }
  throw new Refusal(say('missingTool', { names: names.join(' / ') }));
}

/** The compiler or interpreter for a language. */
export async function toolFor(language: ProgramLanguage, commands: ToolCommands): Promise<Command> {
  const [name, ...args] = splitCommand(commands[language] ?? '');
  if (name) return { ...(await findTool([name])), args };
  if (language !== 'javascript') return findTool(USUAL_NAMES[language]);
  // Searchlight's own runtime is a Node, so JavaScript needs nothing installed.
  return { file: process.execPath, args: [], env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } };
}
