import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, root } from './run.js';

export function ensurePackages() {
  const stamp = join(root, 'node_modules', '.searchlight-lock');
  const lock = readFileSync(join(root, 'package-lock.json'));
  const digest = createHash('sha256').update(lock).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error('Installing packages…');
  // A global install from a git URL hands its --global down to this one.
  npm('ci', '--no-global', '--include=dev', '--ignore-scripts', '--loglevel=error');
  writeFileSync(stamp, digest);
}
