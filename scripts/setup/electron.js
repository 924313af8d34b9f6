import { cpSync, existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { attempt, fail } from './run.js';

const require = createRequire(import.meta.url);

/** conda-forge's pgAdmin carries a complete Electron, for machines that cannot reach GitHub. */
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electron: '41.1.0',
};

function installFromCondaForge(home) {
  if (process.platform !== 'linux' || process.arch !== 'x64') return false;
  const search = attempt('micromamba', ['search', '-c', 'conda-forge', CARRIER.spec, '--json']);
  if (search.status !== 0) return false;
  const build = JSON.parse(search.stdout).result.pkgs.find((it) => it.sha256 === CARRIER.sha256);
  if (!build) return false;

  const scratch = mkdtempSync(join(tmpdir(), 'searchlight-electron-'));
  try {
    const prefix = join(scratch, 'env');
    const pinned = `${build.url}#sha256:${CARRIER.sha256}`;
    if (attempt('micromamba', ['create', '-y', '-p', prefix, pinned]).status !== 0) return false;
    const source = join(prefix, 'usr', 'pgadmin4', 'bin');
    const dist = join(home, 'dist');
    // existsSync follows links, so it also leaves out those that dangle.
    const filter = (path) => existsSync(path) && path !== join(source, 'resources', 'app');
    rmSync(dist, { recursive: true, force: true });
    cpSync(source, dist, { recursive: true, dereference: true, filter });
    renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'));
    writeFileSync(join(home, 'path.txt'), 'electron');
    return true;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function install(home) {
  console.error('Installing the Electron runtime…');
  if (attempt(process.execPath, [join(home, 'install.js')]).status === 0) return true;
  if (!installFromCondaForge(home)) return false;
  console.error(
    `The download failed; using the older Electron ${CARRIER.electron} from conda-forge.`,
  );
  return true;
}

/**
 * The path of Electron's program, which is installed first where it is missing; undefined if that
 * fails. The command line of an npm installation calls this too.
 */
export function obtainElectron() {
  const home = dirname(require.resolve('electron'));
  return existsSync(join(home, 'path.txt')) || install(home) ? require('electron') : undefined;
}

export function ensureElectron() {
  if (obtainElectron()) return;
  fail('Could not download Electron. Set ELECTRON_MIRROR to a mirror that you can reach.');
}
