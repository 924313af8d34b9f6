import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Option, type Command } from 'commander';
import { Refusal } from '@core/locales/phrase';
import { PUZZLE_IDS } from '@core/puzzles/ids';
import { EXIT } from '../command';
import { say } from '../terminal';

interface RuntimeInstaller {
  obtainElectron(): string | undefined;
}

/** The program and the arguments that start the window. */
async function windowCommand(): Promise<string[]> {
  // The packaged command line is the app itself, running as Node.
  if (process.versions.electron) return [process.execPath];
  // npm installs Electron without its runtime, which the checkout's own set-up script fetches.
  const root = join(__dirname, '..', '..');
  const script = pathToFileURL(join(root, 'scripts', 'setup', 'electron.js')).href;
  const installer = (await import(/* @vite-ignore */ script)) as RuntimeInstaller;
  const electron = installer.obtainElectron();
  if (!electron) throw new Refusal(say('noElectron'));
  return [electron, root];
}

async function open(file: string | undefined, { puzzle }: { puzzle?: string }): Promise<void> {
  const [program, ...args] = await windowCommand();
  // Chromium refuses to start its sandbox as root.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  if (puzzle) args.push(`--puzzle=${puzzle}`);
  if (file) args.push(resolve(file));
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const window = spawn(program, args, { env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.on(signal, () => window.kill(signal));
  const [status] = (await once(window, 'exit')) as [number | null];
  // Without a status it died of a signal, which is a failure unless that was passed on from here.
  process.exitCode = status ?? (window.killed ? EXIT.done : EXIT.badInput);
}

export function register(program: Command): void {
  program
    .command('open')
    .description('open the window')
    .argument('[file]', 'a judge file, suite, folder or zip')
    .addOption(
      new Option('--puzzle <id>', 'the puzzle to open, or to read the file as').choices(PUZZLE_IDS),
    )
    .action(open);
}
