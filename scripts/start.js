import { join } from 'node:path';
import { ensureBuild } from './setup/build.js';
import { setUp } from './setup/index.js';
import { root, run } from './setup/run.js';

setUp();
ensureBuild();
run(process.execPath, [join(root, 'out', 'main', 'cli.cjs'), 'open', ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
});
