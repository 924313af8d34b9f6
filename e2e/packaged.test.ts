import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { packApp } from '../scripts/packaging/app.js';
import { Driver, scratchFolder } from './testing/driver.js';

const INPUT = '1 7\nSB....T\n0 0\n';
const OUTPUT = 'Maze #1\nEEEEE\n\n';
const FUSE_IS_ON = '1'.charCodeAt(0);

let folder, app;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  folder = scratchFolder();
  app = await packApp(join(folder, 'packed'), { installers: false });
});
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

function searchlight(...args) {
  const shell = process.platform === 'win32';
  const env = { ...process.env, LC_ALL: 'en_US.UTF-8', XDG_CACHE_HOME: folder };
  return spawnSync(app.command, args, { cwd: folder, encoding: 'utf8', env, shell });
}

test('the packaged app has its fuses set', async () => {
  const wire = await getCurrentFuseWire(app.program);
  const fuses = {
    RunAsNode: true,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
    GrantFileProtocolExtraPrivileges: false,
  };
  for (const [name, isOn] of Object.entries(fuses)) {
    expect(wire[FuseV1Options[name]] === FUSE_IS_ON, name).toBe(isOn);
  }
});

test('the packaged command line solves, and stresses a JavaScript program', () => {
  writeFileSync(join(folder, 'maze.in'), INPUT);
  expect(searchlight('solve', 'pushing-boxes', 'maze.in')).toMatchObject({
    status: 0,
    stdout: OUTPUT,
  });

  writeFileSync(join(folder, 'wrong.js'), "console.log('1');\n");
  expect(searchlight('stress', 'catch-that-cow', 'wrong.js').status).toBe(1);
  expect(readFileSync(join(folder, 'counterexample.out'), 'utf8').trim()).toBe('1');
  expect(readFileSync(join(folder, 'counterexample.ans'), 'utf8').trim()).not.toBe('1');
});

test('the packaged window opens a judge file, solves, plays and exports', async () => {
  // Playwright drives the main process through the inspector, which this copy now allows.
  await flipFuses(app.program, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: process.platform === 'darwin',
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
  const file = join(folder, 'corridor.in');
  writeFileSync(file, INPUT);
  const driver = await Driver.launch({ folder, executablePath: app.program, args: [file] });
  try {
    expect(await driver.app.evaluate(({ app }) => app.isPackaged)).toBe(true);
    await expect(driver.byId('output')).toHaveText(OUTPUT);
    await driver.showView('solution');
    await expect(driver.byId('position')).toHaveText('5 / 5');

    await driver.answerDialogsWith(join(folder, 'exported.in'));
    await driver.command('exportFiles');
    await expect(driver.byId('notice').last()).toContainText('Wrote 2 files');
    expect(readFileSync(join(folder, 'exported.out'), 'utf8')).toBe(OUTPUT);

    await driver.answerDialogsWith(join(folder, 'exported.gif'));
    await driver.command('exportAnimation');
    await expect(driver.byId('notice').last()).toContainText('Saved exported.gif');
    expect(driver.errors).toEqual([]);
  } finally {
    await driver.app.close();
  }
});
