import { ensureBuild } from './setup/build.js';
import { setUp } from './setup/index.js';
import { runWithDisplay } from './setup/system.js';

setUp({ testing: true });
ensureBuild();
runWithDisplay(['bench/index.js', ...process.argv.slice(2)]);
