import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { scratchFolder } from './testing/driver.js';

const ROOT = join(import.meta.dirname, '..');
const CLI = join(ROOT, 'out', 'main', 'cli.cjs');
const FAULTY = join(ROOT, 'src', 'engine', 'judging', 'testing', 'programs', 'minefield.c');

let cwd;
test.beforeEach(() => void (cwd = scratchFolder()));
test.afterEach(() => rmSync(cwd, { recursive: true }));

function searchlight(...args) {
  const env = { ...process.env, LC_ALL: 'en_US' };
  return spawnSync(process.execPath, [CLI, ...args], { cwd, env, encoding: 'utf8' });
}

test('stress writes a counterexample that the other commands agree on', () => {
  const found = searchlight('stress', 'minefield', FAULTY, '--seed', '1', '--out', '.');
  expect(found).toMatchObject({ status: 1, stdout: expect.stringContaining('no solution') });
  const input = 'counterexample.in';
  expect(searchlight('validate', 'minefield', input).status).toBe(0);
  expect(searchlight('check', 'minefield', input, 'counterexample.ans').status).toBe(0);
  expect(searchlight('check', 'minefield', input, 'counterexample.out').status).toBe(1);
  expect(searchlight('check', 'minefield', input, 'missing.out').status).toBe(2);
  expect(searchlight('judge', 'minefield', FAULTY, input).status).toBe(1);
  expect(searchlight('export', 'minefield', input, '--to', 'plain', '--out', 'data').status).toBe(
    0,
  );
  expect(readdirSync(join(cwd, 'data'))).toEqual(['01.in', '01.out']);
});

test('judge points out freopen, and tells a compile error from a missing program', () => {
  writeFileSync(join(cwd, 'cow.in'), '5 17\n');
  const source = '#include <stdio.h>\nint main(void) { freopen("o.txt", "w", stdout); puts("4"); }';
  writeFileSync(join(cwd, 'files.c'), source);
  writeFileSync(join(cwd, 'broken.c'), 'nonsense');
  const judge = (program) => searchlight('judge', 'catch-that-cow', program, 'cow.in');
  expect(judge('files.c')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Line 2 calls freopen/),
  });
  expect(judge('broken.c')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Compile error/),
  });
  expect(judge('missing.c').status).toBe(2);
});

test('Ctrl+C ends the program too', async () => {
  test.skip(process.platform === 'win32', 'One process cannot send Ctrl+C to another there.');
  const pidFile = join(cwd, 'pid');
  const source = `require('fs').writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));
    setTimeout(() => {}, 60_000);`;
  writeFileSync(join(cwd, 'sleeps.cjs'), source);
  writeFileSync(join(cwd, 'cow.in'), '5 17\n');
  const args = ['judge', 'catch-that-cow', 'sleeps.cjs', 'cow.in', '--time-limit', '60'];
  const command = spawn(process.execPath, [CLI, ...args], { cwd });
  const pid = () => existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8'));
  await expect.poll(pid, { timeout: 30_000 }).toBeTruthy();
  command.kill('SIGINT');
  expect(await once(command, 'exit')).toEqual([130, null]);
  await expect(() => expect(() => process.kill(pid(), 0)).toThrow()).toPass({ timeout: 10_000 });
});
