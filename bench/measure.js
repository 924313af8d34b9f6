import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Driver } from '../e2e/testing/driver.js';

export const CLI = join(import.meta.dirname, '..', 'out', 'main', 'cli.cjs');

export function percentile(samples, share) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (samples) => percentile(samples, 0.5);

export async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs the command line, and returns what it printed. */
export function searchlight(...args) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`searchlight ${args.join(' ')}: ${stderr}`);
  return stdout;
}

/** Lends a fresh app for the length of some work. */
export async function withApp(work, options) {
  const driver = await Driver.launch(options);
  try {
    return await work(driver);
  } finally {
    await driver.app.close();
    rmSync(driver.folder, { recursive: true, force: true });
  }
}

/** The frames a second that the page draws while `work` goes on. */
export async function frameRate({ page }, work) {
  await page.evaluate(() => {
    const times = (window.frameTimes = []);
    const note = (time) =>
      window.frameTimes === times && times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await work();
  return page.evaluate(() => {
    const times = window.frameTimes;
    window.frameTimes = undefined;
    return ((times.length - 1) * 1000) / (times.at(-1) - times[0]);
  });
}

/** The working sets of all the app's processes. */
export async function megabytesOf(app) {
  const metrics = await app.evaluate(({ app }) => app.getAppMetrics());
  return metrics.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024;
}

/** A 60 Hz display never quite shows 60. */
export const SMOOTH = { least: 58 };
