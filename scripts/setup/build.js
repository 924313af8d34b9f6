import { chmodSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, tool } from './run.js';

const stamp = join(root, 'out', '.built');

export function build() {
  console.error('Building…');
  tool('electron-vite', 'build', '--logLevel', 'warn');
  chmodSync(join(root, 'out', 'main', 'cli.cjs'), 0o755);
  writeFileSync(stamp, '');
}

/** The development server writes its own kind of build over this one. */
export const forgetBuild = () => rmSync(stamp, { force: true });

export function ensureBuild() {
  const inputs = ['package-lock.json', 'electron.vite.config.ts', 'src'].concat(
    readdirSync(join(root, 'src'), { recursive: true }).map((name) => join('src', name)),
  );
  const builtAt = existsSync(stamp) ? statSync(stamp).mtimeMs : 0;
  if (inputs.some((name) => statSync(join(root, name)).mtimeMs > builtAt)) build();
}
