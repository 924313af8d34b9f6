import {
  chmodSync,
  cpSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, root, run } from '../setup/run.js';
import { CHINESE_FONT, WINDOW_LIBRARIES } from '../setup/system.js';

// electron-builder would download an archiver for these two; tar and dpkg-deb need no network.

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const { name, version } = manifest;

/** Each of the project's files, with its place under /usr/share. */
const SHARED_FILES = {
  'resources/linux/searchlight.desktop': 'applications/searchlight.desktop',
  'resources/linux/searchlight.xml': 'mime/packages/searchlight.xml',
  'resources/icon.png': 'icons/hicolor/512x512/apps/searchlight.png',
  'resources/icon.svg': 'icons/hicolor/scalable/apps/searchlight.svg',
  LICENSE: 'doc/searchlight/copyright',
};

export function makeArchive(app, output) {
  const path = join(output, `${name}-${version}-linux-${process.arch}.tar.gz`);
  const renaming = `--transform=s/^${basename(app)}/${name}/`;
  const modes = ['--owner=0', '--group=0', '--mode=u=rwX,go=rX'];
  run('tar', ['-czf', path, ...modes, renaming, '-C', dirname(app), basename(app)]);
  return path;
}

function controlFile(tree, architecture) {
  const fields = {
    Package: name,
    Version: version,
    Architecture: architecture,
    Maintainer: manifest.author,
    Section: 'education',
    Priority: 'optional',
    'Installed-Size': parseInt(attempt('du', ['-sk', tree]).stdout),
    Depends: WINDOW_LIBRARIES.join(', '),
    Recommends: CHINESE_FONT,
    Suggests: 'g++, python3',
    Description: manifest.description,
  };
  return Object.entries(fields)
    .map(([field, value]) => `${field}: ${value}\n`)
    .join('');
}

/** The system's own triggers register the desktop entry, the file type and the icons. */
export function makeDebianPackage(app, output) {
  const architecture = attempt('dpkg', ['--print-architecture']).stdout.trim();
  const tree = join(output, 'debian');
  const home = join('/opt', name);
  cpSync(app, join(tree, home), { recursive: true });
  for (const [source, place] of Object.entries(SHARED_FILES)) {
    cpSync(join(root, source), join(tree, 'usr', 'share', place));
  }
  mkdirSync(join(tree, 'usr', 'bin'));
  symlinkSync(join(home, 'bin', name), join(tree, 'usr', 'bin', name));
  mkdirSync(join(tree, 'DEBIAN'));
  writeFileSync(join(tree, 'DEBIAN', 'control'), controlFile(tree, architecture));

  run('chmod', ['-R', 'u=rwX,go=rX', tree]);
  // Where users may not make namespaces, as on Ubuntu 24.04, the sandbox needs this helper.
  chmodSync(join(tree, home, 'chrome-sandbox'), 0o4755);
  const path = join(output, `${name}_${version}_${architecture}.deb`);
  run('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', tree, path]);
  rmSync(tree, { recursive: true });
  return path;
}
