import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { Cancelled } from '@core/protocol/failure';
import { formatOf, loadPuzzle } from '@core/puzzles/catalog';
import { Budget } from '@core/search/budget';
import { readCases } from '@core/text/read-cases';
import { job as solveJob } from '../jobs/solve';
import { solveAll } from '../solve-all';
import { TableRegistry } from '../tables/table-registry';
import { TableStore } from '../tables/table-store';
import { Pool } from './pool';

const folder = mkdtempSync(join(tmpdir(), 'searchlight-'));
const pool = new Pool(resolve('out/main/worker.cjs'), folder);
afterAll(() => pool.close().then(() => rmSync(folder, { recursive: true })));

async function requestFor(id, text, milliseconds = 600_000) {
  const puzzle = await loadPuzzle(id);
  const { boards } = readCases(puzzle, formatOf(puzzle), text);
  return { puzzle: id, board: boards[0], boards, milliseconds, tableSize: 'default' };
}

const quick = await requestFor('catch-that-cow', '5 17');
/** Eighty moves: far beyond what any solver settles in a test's time. */
const endless = await requestFor('eight', 'x 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1');

function startEndless(options) {
  let onBatch;
  const isRunning = new Promise((started) => (onBatch = started));
  return {
    isRunning,
    ended: pool.run(solveJob, endless, { ...options, onBatch }).catch((error) => error),
  };
}

it('answers an interactive job while batches fill every lane, and keeps cancelled workers warm', async () => {
  const stop = new AbortController();
  const batches = Array.from({ length: pool.lanes + 1 }, () =>
    startEndless({ signal: stop.signal }),
  );
  await batches[0].isRunning;
  expect((await pool.run(solveJob, quick, { priority: 'interactive' })).cost).toEqual([4]);
  const threads = [...pool.threads];
  stop.abort();
  for (const { ended } of batches) expect(await ended).toBeInstanceOf(Cancelled);
  await vi.waitFor(() => expect([...pool.threads].filter(({ task }) => task)).toEqual([]), 10_000);
  expect(threads.some((thread) => pool.threads.has(thread))).toBe(true);
});

it('reports a dead worker, and goes on with another', async () => {
  const { isRunning, ended } = startEndless();
  await isRunning;
  await [...pool.threads].find(({ task }) => task).worker.terminate();
  expect((await ended).phrase.code).toBe('workerDied');
  expect((await pool.run(solveJob, quick)).cost).toEqual([4]);
});

it('ends a search at its budget with a bound, not with "no solution"', async () => {
  const outcome = await pool.run(solveJob, { ...endless, milliseconds: 50 });
  expect(outcome).toMatchObject({ kind: 'limit', limit: 'time' });
  expect(outcome.bound).toBeGreaterThan(50);
  expect(outcome.bound).toBeLessThanOrEqual(80);
});

it('solves a batch in order', async () => {
  const starts = Array.from({ length: 3000 }, (_, index) => index);
  const request = await requestFor(
    'catch-that-cow',
    starts.map((start) => `${start} 0\n`).join(''),
  );
  const answers = await solveAll(pool, { ...request, format: 'poj' });
  expect(answers.map(({ line }) => line)).toEqual(starts.map(String));
});

it('builds a table once, and again when its file is damaged or cut short', async () => {
  const build = vi.fn((table) => table.forEach((before, index) => (table[index] = before + index)));
  const spec = { name: 'counting', bytes: 200, keepOnDisk: true, build };
  const file = join(folder, spec.name);
  async function obtainInNewRun() {
    const registry = new TableRegistry();
    const link = {
      claim: async (name) => registry.claim(name, {}),
      share: (name, memory) => registry.add(name, memory),
    };
    const both = await Promise.all(
      [1, 2].map(() => new TableStore(folder, link).obtain([spec], new Budget())),
    );
    for (const [table] of both) expect([...table]).toEqual([...table.keys()]);
    return build.mock.calls.length;
  }
  expect([await obtainInNewRun(), existsSync(file), await obtainInNewRun()]).toEqual([1, true, 1]);
  writeFileSync(file, readFileSync(file).fill(9, 50, 51));
  expect(await obtainInNewRun()).toBe(2);
  writeFileSync(file, readFileSync(file).subarray(0, 120));
  expect([await obtainInNewRun(), await obtainInNewRun()]).toEqual([3, 3]);
});
