import { attempt, fail, isRoot, run } from './run.js';

export const WINDOW_LIBRARIES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxss1',
  'libxtst6',
];
export const CHINESE_FONT = 'fonts-noto-cjk';
const VIRTUAL_DISPLAY = ['xvfb', 'xauth'];

const needsVirtualDisplay =
  process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/** Names that installed packages have or provide; undefined where the system is not Debian-like. */
function installedPackages() {
  const fields = '${db:Status-Status} ${Package} ${Provides}\n';
  const { status, stdout } = attempt('dpkg-query', ['-W', '-f', fields], { maxBuffer: 2 ** 26 });
  if (status !== 0) return undefined;
  const lines = stdout.split('\n').filter((line) => line.startsWith('installed '));
  return new Set(lines.flatMap((line) => line.split(/[ ,]+/)));
}

/** Installs the Debian packages that are missing, or says how to. Tests need a few more. */
export function ensureSystemPackages({ testing = false } = {}) {
  const installed = process.platform === 'linux' && installedPackages();
  if (!installed) return;
  const wanted = [...WINDOW_LIBRARIES, CHINESE_FONT];
  if (testing) wanted.push('g++', ...(needsVirtualDisplay ? VIRTUAL_DISPLAY : []));
  const missing = wanted.filter((name) => !installed.has(name));
  if (missing.length === 0) return;

  if (isRoot) {
    console.error(`Installing ${missing.join(', ')}…`);
    const options = {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      stdio: ['ignore', 'ignore', 'inherit'],
    };
    run('apt-get', ['update', '-qq'], options);
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], options);
    return;
  }
  const advice = `Missing system packages. Install them with:\n  sudo apt-get install ${missing.join(' ')}`;
  if (missing.every((name) => name === CHINESE_FONT)) console.error(advice);
  else fail(advice);
}

/** Runs a Node script that opens windows, on a virtual display where there is no real one. */
export function runWithDisplay(args) {
  if (!needsVirtualDisplay) run(process.execPath, args);
  else run('xvfb-run', ['-a', '-s', '-screen 0 1920x1080x24', process.execPath, ...args]);
}
