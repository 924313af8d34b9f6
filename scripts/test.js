import { ensureBuild } from './setup/build.js';
import { setUp } from './setup/index.js';
import { npm } from './setup/run.js';

setUp({ testing: true });
ensureBuild();
for (const step of ['lint', 'format:check', 'types', 'test:unit', 'test:e2e']) npm('run', step);
