import { forgetBuild } from './setup/build.js';
import { setUp } from './setup/index.js';
import { isRoot, tool } from './setup/run.js';

setUp();
forgetBuild();
tool('electron-vite', 'dev', '--watch', ...(isRoot ? ['--noSandbox'] : []));
