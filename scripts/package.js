import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { makeArchive, makeDebianPackage } from './packaging/linux.js';
import { build } from './setup/build.js';
import { ensureElectron } from './setup/electron.js';
import { ensurePackages } from './setup/packages.js';
import { attempt, root } from './setup/run.js';

ensurePackages();
ensureElectron();
build();

// electron-builder can be loaded only once the packages are installed.
const { packApp, runtimeVersion } = await import('./packaging/app.js');
const output = join(root, 'dist');
rmSync(output, { recursive: true, force: true });
const { folder } = await packApp(output);
if (process.platform === 'linux') {
  makeArchive(folder, output);
  if (attempt('dpkg-deb', ['--version']).status === 0) makeDebianPackage(folder, output);
  else console.error('Left out the .deb, which needs dpkg-deb.');
}
console.error(`The packages are in ${output}, with Electron ${runtimeVersion()}.`);
