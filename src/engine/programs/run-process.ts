import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, fstatSync, openSync, readSync, writeFileSync } from 'node:fs';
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

interface Started {
  readonly child: ChildProcess;
  readonly root: Root;
  /** The descriptor of the file that takes standard output. */
  readonly output: number;
  readonly startedAt: number;
}

const MOST_ERROR_BYTES = 16 * 1024;
const MILLISECONDS_BETWEEN_SIZE_CHECKS = 10;
/** How long standard error may trail the program's end: a child that got away could hold it for ever. */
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
  const files: number[] = [];
  try {
    const cwd = folder ?? scratch.folder;
    // Files, as on a judge: they open as /dev/stdin and /dev/stdout, and never fill up or break.
    writeFileSync(join(scratch.folder, '.input'), input);
    files.push(openSync(join(scratch.folder, '.input'), 'r'));
    files.push(openSync(join(scratch.folder, '.output'), 'w+'));
    const [, output] = files;
    const startedAt = performance.now();
    const child = await start(command, cwd, files);
    const root = { pid: child.pid as number, folder: cwd };
    const run = await supervise({ child, root, output, startedAt }, limits, signal);
    signal?.throwIfAborted();
    return run;
  } finally {
    files.forEach((file) => closeSync(file));
    void scratch.remove();
  }
}

async function start(
  { file, args, env }: Command,
  cwd: string,
  files: number[],
): Promise<ChildProcess> {
  try {
    const detached = process.platform !== 'win32';
    const child = spawn(file, args, {
      cwd,
      env,
      stdio: [...files, 'pipe'],
      detached,
      windowsHide: true,
    });
    await once(child, 'spawn');
    return child;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Refusal(say('cannotStart', { name: basename(file), cause: code ?? message }));
  }
}

function readStart(file: number, most: number): string {
  const bytes = Buffer.alloc(Math.min(fstatSync(file).size, most));
  return bytes.toString('utf8', 0, readSync(file, bytes, { position: 0 }));
}

/** Keeps the first bytes of a stream, and returns the function that gives them as text. */
function collect(stream: Readable | null, most: number): () => string {
  const chunks: Buffer[] = [];
  let size = 0;
  stream?.on('data', (chunk: Buffer) => {
    if (size < most) chunks.push(chunk.subarray(0, most - size));
    size += chunk.length;
  });
  return () => Buffer.concat(chunks).toString();
}

function supervise(
  { child, root, output, startedAt }: Started,
  limits: Limits,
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

  function checkSize(): void {
    if (fstatSync(output).size > limits.outputBytes) stop('outputLimit');
  }

  const sizeChecks = setInterval(checkSize, MILLISECONDS_BETWEEN_SIZE_CHECKS);
  const errors = collect(child.stderr, MOST_ERROR_BYTES);
  const callOff = atExit(end);
  signal?.addEventListener('abort', end);
  if (signal?.aborted) end();
  void watch();

  let drain: NodeJS.Timeout;
  child.on('exit', () => {
    endedAt = performance.now();
    end();
    callOff();
    signal?.removeEventListener('abort', end);
    drain = setTimeout(() => child.stderr?.destroy(), DRAIN_MILLISECONDS);
  });
  return new Promise((resolve) => {
    child.on('close', (code, signalName) => {
      clearTimeout(drain);
      clearInterval(sizeChecks);
      checkSize();
      if (code !== 0) fault ??= OUT_OF_MEMORY.test(errors()) ? 'memoryLimit' : 'runtimeError';
      const status = code ?? String(signalName);
      resolve({
        fault,
        status,
        output: readStart(output, limits.outputBytes),
        errors: errors(),
        milliseconds: elapsed(),
      });
    });
  });
}
