// npm runs this before it packs the project, also for an install from a git URL.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './setup/build.js';
import { ensurePackages } from './setup/packages.js';
import { root } from './setup/run.js';

// During an install the packages are there already, and npm must not be started on them again.
if (!existsSync(join(root, 'node_modules', 'electron-vite'))) ensurePackages();
build();
