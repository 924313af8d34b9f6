// Makes the pictures in docs/images with the product itself. Needs a build and a display.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { withApp } from '../bench/measure.js';

const ROOT = join(import.meta.dirname, '..');
const IMAGES = join(ROOT, 'docs', 'images');
const FAULTY_PROGRAM = join(ROOT, 'src/engine/judging/testing/programs/pushing-boxes.c');

await withApp(async (driver) => {
  const { app, page } = driver;
  await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setContentSize(1280, 800),
  );
  await driver.command('themeLight');
  await driver.openPuzzle('pushing-boxes');
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  await page.screenshot({ path: join(IMAGES, 'workbench.png'), scale: 'css' });

  const gif = join(driver.folder, 'solution.gif');
  await driver.showView('solution');
  await driver.answerDialogsWith(gif);
  await driver.command('exportAnimation');
  await driver.byId('notice').getByText('Saved solution.gif').waitFor();
  copyFileSync(gif, join(IMAGES, 'solution.gif'));

  const program = join(driver.folder, 'boxes.c');
  copyFileSync(FAULTY_PROGRAM, program);
  await driver.showView('judge');
  await driver.answerDialogsWith(program);
  await driver.command('chooseProgram');
  await driver.command('stress');
  await driver.byId('printed-path').getByText('goes wrong').waitFor();
  await page.waitForTimeout(4000);
  await page.screenshot({ path: join(IMAGES, 'judge.png'), scale: 'css' });
});
