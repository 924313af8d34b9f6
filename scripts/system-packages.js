// The one step of set-up that needs root: sudo node scripts/system-packages.js
import { ensureSystemPackages } from './setup/system.js';

ensureSystemPackages({ testing: true });
