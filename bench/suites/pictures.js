import { statSync } from 'node:fs';
import { join } from 'node:path';
import { frameRate, milliseconds, SMOOTH, withApp } from '../measure.js';

/** An open floor whose solution has 30 moves: 14 pushes east, 2 steps round the box, 14 south. */
const FLOOR = Array.from({ length: 17 }, () => '.'.repeat(17))
  .with(1, 'SB'.padEnd(17, '.'))
  .with(15, 'T.'.padStart(17, '.'));

export function run({ report }) {
  return withApp(async (driver) => {
    async function save(command, name) {
      await driver.answerDialogsWith(join(driver.folder, name));
      await driver.command(command);
      await driver.page.waitForFunction((text) => document.body.textContent.includes(text), name);
    }

    await driver.openText('pushing-boxes', `17 17\n${FLOOR.join('\n')}\n0 0\n`);
    await driver.showView('solution');
    await driver.byId('position').getByText('/ 30').waitFor();
    await driver.command('toEnd');

    report('A board as PNG', await milliseconds(() => save('exportPicture', 'board.png')), 'ms');
    let time;
    const rate = await frameRate(driver, async () => {
      time = await milliseconds(() => save('exportAnimation', 'solution.gif'));
    });
    report('A 30-move GIF', time, 'ms', { most: 3000 });
    report('The window meanwhile', rate, 'frames/s', SMOOTH);
    report('Its size', statSync(join(driver.folder, 'solution.gif')).size / 1000, 'kB');
  });
}
