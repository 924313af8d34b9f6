// How soon a cancelled worker is free again, and what the largest jobs cost when they run at once.
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { CLI, frameRate, megabytesOf, milliseconds, withApp } from '../measure.js';

const EIGHTY_MOVES = { puzzle: 'eight', board: { tiles: '.C9DFBAE37254861' } };
const REVERSAL = {
  puzzle: 'frog-cups',
  board: {
    start: `${'W'.repeat(10)}*${'B'.repeat(10)}`,
    goal: `${'B'.repeat(10)}*${'W'.repeat(10)}`,
  },
};
const OPEN_FIELD = {
  puzzle: 'minefield',
  board: { rows: `A${'-+'.repeat(4900).slice(0, 99 * 99 - 2)}B`.match(/.{99}/g) },
};

/** Each with the job's name, its request, and how long it runs before it is cancelled. */
const CANCELLED = [
  ['building the 4×4 tables', 'solve', EIGHTY_MOVES, 400],
  ['an 80-move 4×4 search', 'solve', EIGHTY_MOVES, 5000],
  ['21 frogs', 'solve', REVERSAL, 60],
  ['a traced BFS of a 4×4 board', 'trace-method', { ...EIGHTY_MOVES, spec: 'bfs' }, 1500],
  ['the table of methods', 'measure-methods', EIGHTY_MOVES, 1500],
  ['Make it harder', 'harder', { ...OPEN_FIELD, format: 'lanqiao', seed: 1 }, 300],
  ['What if', 'what-if', OPEN_FIELD, 100],
  [
    'generating',
    'generate',
    { puzzle: 'pushing-boxes', format: 'poj', profile: 'hard', seed: 1, count: 100_000 },
    500,
  ],
];

async function cancelTimes(report) {
  const cancelFlag = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(join(dirname(CLI), 'worker.cjs'), { workerData: { cancelFlag } });
  worker.on('message', ({ type }) => {
    if (type === 'claim') worker.postMessage({ type, claim: 'build' });
    if (type === 'done' || type === 'failed') worker.emit('free');
  });
  for (const [title, name, request, delay] of CANCELLED) {
    Atomics.store(cancelFlag, 0, 0);
    const free = once(worker, 'free');
    worker.postMessage({
      type: 'job',
      name,
      request: { ...request, milliseconds: 60_000, tableSize: 'default' },
    });
    if (await Promise.race([free, pause(delay)]))
      throw new Error(`${title} ended before it was cancelled`);
    Atomics.store(cancelFlag, 0, 1);
    report(`cancelling ${title}`, await milliseconds(() => free), 'ms', { most: 100 });
  }
  await worker.terminate();
}

function callAll(calls) {
  const call = ([name, request], index) =>
    new Promise((resolve) => {
      const id = -1 - index;
      window.searchlight.listen(
        (event) => event.type === 'reply' && event.id === id && resolve(event.reply),
      );
      window.searchlight.call({ id, name, request });
    });
  return Promise.all(calls.map(call));
}

function largestAtOnce(report) {
  return withApp(async (driver) => {
    await driver.openPuzzle('eight');
    const calls = [
      ['search.trace', { ...EIGHTY_MOVES, spec: 'bfs' }],
      ['search.trace', { ...EIGHTY_MOVES, spec: 'a-star' }],
      ['search.trace', { ...REVERSAL, spec: 'bfs' }],
      ['solving.solve', { ...EIGHTY_MOVES, seconds: 3 }],
      ['solving.answers', { puzzle: REVERSAL.puzzle, boards: Array(8).fill(REVERSAL.board) }],
    ];
    let peak = 0;
    const rate = await frameRate(driver, async () => {
      const replies = driver.page.evaluate(callAll, calls);
      while (!(await Promise.race([replies, pause(100)])))
        peak = Math.max(peak, await megabytesOf(driver.app));
      const failed = (await replies).find((reply) => reply.failure);
      if (failed) throw new Error(JSON.stringify(failed));
    });
    await driver.openPuzzle('catch-that-cow');
    await driver.byId('output').waitFor();
    report('six of the largest jobs at once: the app’s peak memory', peak, 'MB');
    report('six of the largest jobs at once: the window', rate, 'frames/s');
  });
}

export async function run({ report }) {
  await cancelTimes(report);
  await largestAtOnce(report);
}
