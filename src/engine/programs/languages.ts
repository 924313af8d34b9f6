import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ProgramLanguage } from '@core/judge/languages';
import type { Command, Run } from './run-process';
import { findTool } from './tools';

export interface Build {
  readonly tool: Command;
  readonly text: string;
  /** The user's file, unless the source was pasted. */
  readonly path?: string;
  /** Where the build runs, and leaves what it makes. */
  readonly folder: string;
  readonly sanitize: boolean;
  readonly memoryMebibytes: number;
  /** Runs the tool with more arguments; throws a `CompileError` if it objects. */
  compile(...args: string[]): Promise<Run>;
}

interface Language {
  /** Judges give slower languages a multiple of the time limit. */
  readonly timeFactor: number;
  /** Compiles or checks the source, and gives the command that runs it. */
  build(build: Build): Promise<Command>;
}

export class CompileError extends Error {}

const SANITIZERS = ['-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
/** Windows would give 1 MiB, too little for a depth-first search that judges accept. */
const STACK = process.platform === 'win32' ? ['-Wl,--stack,67108864'] : [];
/** Launchers and version managers are slow to start, so the interpreter names itself. */
const CHECK_PYTHON = `import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(sys.executable.encode())`;

async function save({ folder, text }: Build, name: string): Promise<string> {
  await writeFile(join(folder, name), text);
  return join(folder, name);
}

/** Compiles a copy under a plain name, since MinGW cannot open every path that Windows can. */
async function buildNative(build: Build, name: string, olderStandard: string): Promise<Command> {
  const { tool, path, folder, sanitize, compile } = build;
  await save(build, name);
  const args = [
    ...(tool.args.some((arg) => arg.startsWith('-O')) ? [] : [sanitize ? '-O1' : '-O2']),
    ...(sanitize ? SANITIZERS : []),
    ...(path ? ['-iquote', dirname(path)] : []),
    ...['-DONLINE_JUDGE', name, '-o', 'main.exe', '-lm', ...STACK],
  ];
  // Old code calls gets, which new standards lack, and old compilers start from older ones still.
  await compile(...args).catch(async (error: unknown) => {
    if (!(error instanceof CompileError) || tool.args.some((arg) => arg.startsWith('-std'))) {
      throw error;
    }
    await compile(olderStandard, ...args).catch(() => Promise.reject(error));
  });
  const env = { ...tool.env, ASAN_OPTIONS: 'detect_leaks=0' };
  return { file: join(folder, 'main.exe'), args: [], env };
}

/** The class that is run: the public one, or else the last to open before `main`. */
function javaNames(text: string): { file: string; main: string } {
  const code = text.replace(/\/\/.*|\/\*[^]*?\*\//g, '');
  const beforeMain = code.split(/\bvoid\s+main\b/)[0];
  const outerClasses = [...beforeMain.matchAll(/^(?:final\s+)?class\s+([\p{L}\w$]+)/gmu)];
  const name =
    /\bpublic\s+(?:final\s+)?class\s+([\p{L}\w$]+)/u.exec(code)?.[1] ??
    outerClasses.at(-1)?.[1] ??
    'Main';
  const inPackage = /^\s*package\s+([\p{L}\w.]+)/mu.exec(code)?.[1];
  return { file: `${name}.java`, main: inPackage ? `${inPackage}.${name}` : name };
}

export const LANGUAGES: Record<ProgramLanguage, Language> = {
  cpp: {
    timeFactor: 1,
    build: (build) => buildNative(build, 'main.cpp', '-std=gnu++11'),
  },
  c: {
    timeFactor: 1,
    build: (build) => buildNative(build, 'main.c', '-std=gnu99'),
  },
  python: {
    timeFactor: 3,
    async build(build) {
      const script = build.path ?? (await save(build, 'main.py'));
      const { output } = await build.compile('-c', CHECK_PYTHON, script);
      // An argument such as -3.12 is the launcher's, not the interpreter's.
      const args = build.tool.args.filter((arg) => !/^-\d/.test(arg));
      return { ...build.tool, file: output, args: [...args, '-B', script] };
    },
  },
  java: {
    timeFactor: 3,
    async build(build) {
      const { file, main } = javaNames(build.text);
      await save(build, file);
      await build.compile('-encoding', 'UTF-8', '-d', '.', file);
      const java = await findTool(['java'], dirname(build.tool.file));
      // The rest of the limit is for the virtual machine itself.
      const heap = `-Xmx${Math.round(build.memoryMebibytes * 0.75)}m`;
      const tuning = [heap, '-Xss64m', '-XX:+UseSerialGC', '-XX:-UsePerfData'];
      return { ...java, args: [...tuning, '-DONLINE_JUDGE=true', '-cp', build.folder, main] };
    },
  },
  javascript: {
    timeFactor: 2,
    async build(build) {
      const script = build.path ?? (await save(build, 'main.js'));
      await build.compile('--check', script);
      return { ...build.tool, args: [...build.tool.args, script] };
    },
  },
};
