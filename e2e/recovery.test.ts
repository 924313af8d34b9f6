import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Driver } from './testing/driver.js';
import { ROOM } from './testing/mazes';

function journals({ folder }) {
  const unsaved = join(folder, 'profile', 'unsaved');
  const names = existsSync(unsaved)
    ? readdirSync(unsaved).filter((name) => name.endsWith('.jsonl'))
    : [];
  return names.map((name) => readFileSync(join(unsaved, name), 'utf8')).join('');
}

async function paint(driver, column, row) {
  await driver.click([column + 0.5, 0.5]);
  await expect.poll(() => driver.judgeText()).toContain(row);
}

test('unsaved work outlives a kill, a close, another suite and a crashed page', async () => {
  let driver = await Driver.launch();
  const { folder } = driver;
  const relaunch = async (row) => {
    driver = await Driver.launch({ folder });
    await expect.poll(() => driver.judgeText()).toContain(row);
    await expect(driver.page).toHaveTitle('● opened – Searchlight');
  };

  await driver.openText('pushing-boxes', ROOM);
  // One edit after a rest has to be recorded too.
  await driver.page.waitForTimeout(1500);
  await paint(driver, 0, '#....');
  await expect.poll(() => journals(driver)).toContain('#....');
  await driver.page.mouse.move(...(await driver.onScreen([1.5, 0.5])));
  await driver.page.mouse.down();
  await expect.poll(() => journals(driver)).toContain('##...');
  const ended = once(driver.app.process(), 'exit');
  process.kill(await driver.app.evaluate(() => process.pid), 'SIGKILL');
  await ended;
  await relaunch('##...');

  await paint(driver, 2, '###..');
  const closed = driver.app.waitForEvent('close');
  await driver.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await closed;
  await relaunch('###..');

  await paint(driver, 3, '####.');
  await driver.openPuzzle('eight');
  await driver.command('startPage');
  await driver
    .byId('unsaved')
    .getByRole('button', { name: /opened/ })
    .click();
  await expect.poll(() => driver.judgeText()).toContain('####.');

  // Playwright gives up on a crashed page, so the main process looks at the new one.
  await driver.app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise((resolve) => webContents.once('did-finish-load', resolve));
  });
  const shownText = ({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
      'document.querySelector("[data-testid=judge-text]")?.shadowRoot?.textContent ?? ""',
    );
  await expect.poll(() => driver.app.evaluate(shownText)).toContain('####.');
  await driver.app.close();
  rmSync(folder, { recursive: true, force: true });
});
