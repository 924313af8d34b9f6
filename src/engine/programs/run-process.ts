import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunFault } from '@core/judge/verdict';
import { Refusal } from '@core/locales/phrase';
import { say } from './phrases';
import { processTree, type Root } from './process-tree';
import { atExit, makeScratch } from './scratch';

export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

export interface Limits {
  readonly milliseconds: number;
  readonly outputBytes: number;
  readonly memoryBytes: number;
}

export interface Run {
  readonly fault?: RunFault;
  /** The exit status, or the name of the signal that ended the program. */
  readonly status: number | string;
  readonly output: string;
  readonly errors: string;
  readonly milliseconds: number;
}

interface RunOptions {
  readonly input?: string;
  readonly signal?: AbortSignal;
  /** The working folder; without it, a new and empty one. */
  readonly folder?: string;
}

const MOST_ERROR_BYTES = 16 * 1024;
/** How long output may trail the program's end: a child that got away could hold it for ever. */
const DRAIN_MILLISECONDS = 500;
const OUT_OF_MEMORY = /bad_alloc|\bMemoryError|OutOfMemoryError|heap out of memory/;

/** Runs a command with no shell, under limits, and leaves none of its processes behind. */
export async function runProcess(
  command: Command,
  limits: Limits,
  { input = '', signal, folder }: RunOptions = {},
): Promise<Run> {
  signal?.throwIfAborted();
  const scratch = makeScratch();
  try {
    const cwd = folder ?? scratch.folder;
    // A file, as on a judge: it can be opened as /dev/stdin, and need not be read at all.
    const inputPath = join(scratch.folder, '.input');
    writeFileSync(inputPath, input);
    const startedAt = performance.now();
    const child = start(command, cwd, inputPath);
    if (child.pid === undefined) {
      const [error] = (await once(child, 'error')) as [NodeJS.ErrnoException];
      throw cannotStart(command, error);
    }
    const run = await supervise(child, { pid: child.pid, folder: cwd }, limits, startedAt, signal);
    signal?.throwIfAborted();
    return run;
  } finally {
    void scratch.remove();
  }
}

function cannotStart({ file }: Command, { code, message }: NodeJS.ErrnoException): Refusal {
  return new Refusal(say('cannotStart', { name: basename(file), cause: code ?? message }));
}

function start(command: Command, cwd: string, inputPath: string): ChildProcess {
  const input = openSync(inputPath, 'r');
  try {
    return spawn(command.file, command.args, {
      cwd,
      env: command.env,
      stdio: [input, 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
  } catch (error) {
    throw cannotStart(command, error as NodeJS.ErrnoException);
  } finally {
    closeSync(input);
  }
}

/** Keeps the first bytes of a stream, and returns the function that gives them as text. */
function collect(stream: Readable | null, most: number, onExcess?: () => void): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  stream?.on('data', (chunk: Buffer) => {
    if (size < most) chunks.push(chunk.subarray(0, most - size));
    size += chunk.length;
    if (size > most) onExcess?.();
  });
  return () => Buffer.concat(chunks).toString();
}

function supervise(
  child: ChildProcess,
  root: Root,
  limits: Limits,
  startedAt: number,
  signal?: AbortSignal,
): Promise<Run> {
  let fault: RunFault | undefined;
  let endedAt: number | undefined;
  let waited = 0;
  const elapsed = (): number => Math.max(0, (endedAt ?? performance.now()) - startedAt - waited);
  const end = (): void => processTree.end(root, endedAt !== undefined);
  const stop = (cause: RunFault): void => {
    if (!fault) end();
    fault ??= cause;
  };

  async function watch(): Promise<void> {
    for (;;) {
      const left = Math.max(1, limits.milliseconds - elapsed());
      await sleep(Math.min(left, processTree.millisecondsBetweenSamples), null, { ref: false });
      if (endedAt !== undefined || fault) return;
      const usage = await processTree.measure(root).catch(() => undefined);
      if (endedAt !== undefined) return;
      waited = Math.max(waited, usage?.waitedMilliseconds ?? 0);
      if (usage && usage.bytes > limits.memoryBytes) stop('memoryLimit');
      else if (elapsed() > limits.milliseconds) stop('timeLimit');
    }
  }

  const output = collect(child.stdout, limits.outputBytes, () => stop('outputLimit'));
  const errors = collect(child.stderr, MOST_ERROR_BYTES);
  const callOff = atExit(end);
  signal?.addEventListener('abort', end);
  void watch();

  let drain: NodeJS.Timeout;
  child.on('exit', () => {
    endedAt = performance.now();
    end();
    callOff();
    signal?.removeEventListener('abort', end);
    drain = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), DRAIN_MILLISECONDS);
  });
  return new Promise((resolve) => {
    child.on('close', (code, signalName) => {
      clearTimeout(drain);
      if (code !== 0) fault ??= OUT_OF_MEMORY.test(errors()) ? 'memoryLimit' : 'runtimeError';
      const status = code ?? String(signalName);
      resolve({ fault, status, output: output(), errors: errors(), milliseconds: elapsed() });
    });
  });
}
