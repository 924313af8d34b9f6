import { setTimeout as pause } from 'node:timers/promises';
import { frameRate, percentile, searchlight, SMOOTH, withApp } from '../measure.js';

const EDITS = 40;

/** The longest of some generated cases, which is at or near the judge's largest size. */
function largeCases(id) {
  return Array.from({ length: 8 }, (_, seed) =>
    searchlight(
      'generate',
      id,
      '--profile',
      seed % 2 ? 'hard' : 'random',
      '--seed',
      String(100 + seed),
    ),
  )
    .sort((a, b) => b.length - a.length)
    .slice(0, 3);
}

/** From a key press that changes the board to the frame that shows its answer. */
function timeEdit(key) {
  const answer = () => document.querySelector('[data-testid=answer]').dataset.state;
  return new Promise((resolve) => {
    const start = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey: true, cancelable: true }));
    const afterPaint = () => setTimeout(() => resolve(performance.now() - start));
    const look = () => (answer() === 'solving' ? requestAnimationFrame(look) : afterPaint());
    requestAnimationFrame(look);
  });
}

/** Types one case over another; undo and redo then edit the board through the same path as a gesture. */
async function editLatencies(driver, [first, ...others]) {
  const times = [];
  await driver.showView('edit');
  for (const text of [first, ...others]) {
    await driver.byId('judge-text').locator('.cm-content').focus();
    await driver.page.keyboard.press('Control+a');
    await driver.page.keyboard.insertText(text);
    await driver.byId('stage').focus();
    await driver.settled();
    // Typing without a pause would be one step of undo.
    await pause(1050);
  }
  for (let edit = 0; edit < EDITS; edit++)
    times.push(await driver.page.evaluate(timeEdit, edit % 4 < 2 ? 'z' : 'y'));
  return times;
}

async function playbackRate(driver) {
  await driver.showView('solution');
  await pause(300);
  return frameRate(driver, () => pause(1200));
}

export function run({ report }) {
  return withApp(async (driver) => {
    for (const { id } of JSON.parse(searchlight('list', '--json'))) {
      await driver.openPuzzle(id);
      report(`${id}: playback`, await playbackRate(driver), 'frames/s', SMOOTH);
      const times = await editLatencies(driver, largeCases(id));
      report(`${id}: edit to answer on screen, 95th percentile`, percentile(times, 0.95), 'ms', {
        most: 50,
      });
    }
    await driver.openText('catch-that-cow', '100000 0\n');
    report(
      'catch-that-cow: playback of 100,000 moves',
      await playbackRate(driver),
      'frames/s',
      SMOOTH,
    );
  });
}
