import { ensureElectron } from './electron.js';
import { ensurePackages } from './packages.js';
import { ensureSystemPackages } from './system.js';

/** Everything a window needs on a fresh clone. Each step returns at once when it is done. */
export function setUp(options) {
  ensurePackages();
  ensureSystemPackages(options);
  ensureElectron();
}
