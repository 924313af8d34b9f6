import { build } from './setup/build.js';
import { ensurePackages } from './setup/packages.js';

ensurePackages();
build();
