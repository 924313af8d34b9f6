import { setUp } from './setup/index.js';
import { isRoot, tool } from './setup/run.js';

setUp();
tool('electron-vite', 'dev', '--watch', ...(isRoot ? ['--noSandbox'] : []));
