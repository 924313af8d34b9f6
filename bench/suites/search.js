import { expect } from '@playwright/test';
import { frameRate, megabytesOf, SMOOTH, withApp } from '../measure.js';

const UNSOLVABLE_EIGHT = '2 1 3 4 5 6 7 8 x\n';
const SCRUB_FRAMES = 180;

function chequerboard(side) {
  const signAt = (row, column) => {
    if (row + column === 0) return 'A';
    return row + column === 2 * side - 2 ? 'B' : '+-'[(row + column) % 2];
  };
  const indexes = [...Array(side).keys()];
  const rows = indexes.map((row) => indexes.map((column) => signAt(row, column)).join(' '));
  return `${side}\n${rows.join('\n')}\n`;
}

/** Clicks the Search tab, and times the wait for the first frame that shows a step. */
const timeToFirstStep = ({ page }) =>
  page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = performance.now();
    document.querySelector('[data-view=search]').click();
    while (!document.querySelector('[data-testid=step-sentence]')?.textContent) await frame();
    await frame();
    return performance.now() - start;
  });

/** Drags the scrubber to the end and back, a new position in each frame. */
const scrubRate = (driver) =>
  frameRate(driver, () =>
    driver.byId('scrubber').evaluate(async (scrubber, frames) => {
      for (let frame = 1; frame < frames; frame++) {
        scrubber.value = Math.round(scrubber.max * (1 - Math.abs(1 - (2 * frame) / frames)));
        scrubber.dispatchEvent(new Event('input'));
        await new Promise(requestAnimationFrame);
      }
    }, SCRUB_FRAMES),
  );

const ended = (driver) =>
  expect(driver.byId('search-outcome')).not.toHaveText('Searching…', { timeout: 120_000 });

export async function run({ report }) {
  await withApp(async (driver) => {
    await driver.openText('eight', UNSOLVABLE_EIGHT);
    const before = await megabytesOf(driver.app);
    const name = 'BFS over all 181,440 eight-puzzle positions';
    report(`${name}: first step shown`, await timeToFirstStep(driver), 'ms', { most: 200 });
    await ended(driver);
    await expect(driver.byId('count-expanded')).toContainText('of 181,440');
    report(`${name}: memory added`, (await megabytesOf(driver.app)) - before, 'MB', { most: 100 });
    report(`${name}: scrubbing`, await scrubRate(driver), 'frames/s', SMOOTH);
  });

  await withApp(async (driver) => {
    await driver.openText('minefield', chequerboard(7));
    await driver.showView('search');
    await driver.page.getByRole('combobox', { name: 'Method' }).selectOption('backtracking');
    await driver.page.getByRole('checkbox', { name: 'Cut longer paths' }).uncheck();
    const whileRunning = await frameRate(driver, () => ended(driver));
    report('Backtracking to its limit: playing while it runs', whileRunning, 'frames/s');
    report('Its trace of 1,500,000 steps: scrubbing', await scrubRate(driver), 'frames/s');

    await driver.openText('minefield', chequerboard(500));
    await driver.showView('search');
    await driver.page.getByRole('combobox', { name: 'Method' }).selectOption('bfs');
    await expect(driver.byId('search-outcome')).toHaveText('998 moves', { timeout: 60_000 });
    report(
      'BFS on a 500 × 500 field, 1,250,000 steps: scrubbing',
      await scrubRate(driver),
      'frames/s',
    );
  });
}
