import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { _electron } from '@playwright/test';
import { scratchFolder } from '../../e2e/testing/driver.js';
import { median, megabytesOf, withApp } from '../measure.js';

const RUNS = 5;
const MILLISECONDS_TO_SETTLE = 1500;

async function measure(startedAt, app) {
  const time = performance.now() - startedAt;
  await pause(MILLISECONDS_TO_SETTLE);
  return { time, memory: await megabytesOf(app) };
}

async function launchEmpty() {
  const folder = scratchFolder();
  const startedAt = performance.now();
  const app = await _electron.launch({
    args: [join(import.meta.dirname, '..', 'empty-app'), `--user-data-dir=${folder}`],
  });
  await (await app.firstWindow()).waitForFunction(() => document.querySelector('p'));
  const figures = await measure(startedAt, app);
  await app.close();
  rmSync(folder, { recursive: true, force: true });
  return figures;
}

function launchOurs() {
  const startedAt = performance.now();
  const isUsable = () =>
    document.querySelector('[data-camera]') && document.querySelector('[data-state=solved]');
  return withApp(
    async ({ page, app }) => {
      await page.waitForFunction(isUsable);
      return measure(startedAt, app);
    },
    { args: ['--puzzle', 'pushing-boxes'] },
  );
}

export async function run({ report }) {
  const runs = [];
  for (let count = 0; count < RUNS; count++)
    runs.push({ empty: await launchEmpty(), ours: await launchOurs() });
  const figure = (app, name) => median(runs.map((pair) => pair[app][name]));
  report('an empty Electron app: launch', figure('empty', 'time'), 'ms');
  report('launch to a solved board, on a new profile', figure('ours', 'time'), 'ms', {
    most: 1500,
  });
  report('memory with a case open', figure('ours', 'memory'), 'MB');
  report('  against the empty app', figure('ours', 'memory') / figure('empty', 'memory'), '×', {
    most: 1.5,
  });
}
