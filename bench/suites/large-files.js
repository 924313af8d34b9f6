import { setTimeout as pause } from 'node:timers/promises';
import {
  frameRate,
  median,
  megabytesOf,
  milliseconds,
  searchlight,
  SMOOTH,
  withApp,
} from '../measure.js';

function scroll(list) {
  return new Promise((resolve) => {
    let frames = 120;
    const step = () => (
      list.scrollBy(0, 40),
      --frames > 0 ? requestAnimationFrame(step) : resolve()
    );
    step();
  });
}

function openMany(count) {
  const text = searchlight('generate', 'pushing-boxes', '--count', String(count), '--seed', '77');
  return withApp(async (driver) => {
    await driver.openPuzzle('pushing-boxes');
    const memoryBefore = await megabytesOf(driver.app);
    const path = driver.file('many.in', text);
    const isUsable = (wanted) =>
      document.querySelector('[data-testid=case-count]')?.textContent === wanted &&
      document.querySelector('[data-testid=output]');
    const time = await milliseconds(async () => {
      await driver.open(path);
      await driver.page.waitForFunction(isUsable, count.toLocaleString('en'));
    });
    const rate = await frameRate(driver, () => driver.byId('cases').evaluate(scroll));
    return { time, rate, memory: (await megabytesOf(driver.app)) - memoryBefore };
  });
}

/** Solvable 12×12 mazes with a fifth of their cells rock. */
function* randomMazes() {
  for (let seed = 12_345; ;) {
    const next = (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound;
    const cells = Array.from({ length: 144 }, () => (next(5) === 0 ? '#' : '.'));
    for (const piece of 'SBT') cells[next(144)] = piece;
    if ([...'SBT'].every((piece) => cells.includes(piece)))
      yield `12 12\n${cells.join('').replace(/.{12}/g, '$&\n')}0 0\n`;
  }
}

async function timeToDouble(driver) {
  const pushes = () => parseInt(document.querySelector('[data-testid=answer]').textContent);
  const times = [];
  for (const maze of randomMazes()) {
    await driver.openText('pushing-boxes', maze);
    const before = await driver.page.evaluate(pushes);
    if (!(before >= 5)) continue;
    times.push(
      await milliseconds(async () => {
        await driver.command('harder');
        while (!((await driver.page.evaluate(pushes)) >= 2 * before)) await pause(10);
      }),
    );
    if (times.length === 5) return times;
  }
}

export async function run({ report }) {
  const [some, many] = [await openMany(10_000), await openMany(100_000)];
  report('10,000 mazes: open to usable', some.time, 'ms', { most: 1000 });
  report('10,000 mazes: scrolling while the answers fill in', some.rate, 'frames/s', SMOOTH);
  report('10,000 mazes: memory added', some.memory, 'MB');
  report('100,000 mazes: time against 10,000', many.time / some.time, '×', { most: 10 });
  report('100,000 mazes: memory against 10,000', many.memory / some.memory, '×', { most: 10 });
  report('100,000 mazes: scrolling while the answers fill in', many.rate, 'frames/s');
  report(
    'Make it harder doubles the pushes of a 12×12 maze, median of 5',
    median(await withApp(timeToDouble)),
    'ms',
    { most: 5000 },
  );
}
