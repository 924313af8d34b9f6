import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const isRoot = process.getuid?.() === 0;

/** Runs a program to its end and returns its exit status and output. */
export const attempt = (program, args, options) =>
  spawnSync(program, args, { cwd: root, encoding: 'utf8', ...options });

/** Runs a program in view of the user, and stops the script if it fails. */
export function run(program, args, options) {
  const { status, error } = attempt(program, args, { stdio: 'inherit', ...options });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

// On Windows npm is a batch file, which cannot be started without a shell.
export const npm = (...args) => run(process.execPath, [process.env.npm_execpath, ...args]);

/** Runs the command of an installed package. */
export const tool = (...args) => npm('exec', '--no', '--', ...args);

export function fail(message) {
  console.error(message);
  process.exit(1);
}
