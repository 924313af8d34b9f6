import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, DIR_TARGET, Platform } from 'electron-builder';
import { root } from '../setup/run.js';

const RUNTIME = join(root, 'node_modules', 'electron', 'dist');

/** The runtime that set-up installed, which may be older than the `electron` package. */
export const runtimeVersion = () => readFileSync(join(RUNTIME, 'version'), 'utf8').trim();

/** Where the program and its command line lie in an unpacked app. */
const LAYOUT = {
  linux: ['searchlight', 'bin/searchlight'],
  win32: ['Searchlight.exe', 'bin/searchlight.cmd'],
  darwin: [
    'Searchlight.app/Contents/MacOS/Searchlight',
    'Searchlight.app/Contents/Resources/bin/searchlight',
  ],
};

/** Packs the build for this system, as electron-builder.yml says, and tells where the app is. */
export async function packApp(output, { installers = true } = {}) {
  let folder;
  await build({
    projectDir: root,
    targets: Platform.current().createTarget(installers ? undefined : DIR_TARGET),
    publish: 'never',
    config: {
      directories: { output },
      electronDist: RUNTIME,
      electronVersion: runtimeVersion(),
      afterPack({ appOutDir, packager }) {
        folder = appOutDir;
        // Electron's demonstration app comes along with an installed runtime.
        rmSync(join(packager.getResourcesDir(folder), 'default_app.asar'), { force: true });
      },
    },
  });
  const [program, command] = LAYOUT[process.platform].map((path) => join(folder, path));
  return { folder, program, command };
}
