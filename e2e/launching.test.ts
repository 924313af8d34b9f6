import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Driver } from './testing/driver.js';
import { expect, test } from './testing/fixture';

test('a second launch hands its file to the running app, and ends', async ({ driver }) => {
  driver.file('第二个 maze.in', '1 4\nSB.T\n0 0\n');
  const [electron, root] = await driver.app.evaluate(({ app }) => [
    process.execPath,
    app.getAppPath(),
  ]);
  const args = [root, `--user-data-dir=${join(driver.folder, 'profile')}`, '第二个 maze.in'];
  // Like Playwright's own launch, so that it also starts as root.
  const second = spawn(electron, [...args, '--no-sandbox'], {
    cwd: driver.folder,
    stdio: 'ignore',
  });

  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect(driver.page).toHaveTitle(/^第二个 maze/);
  await expect(driver.byId('output')).toHaveText('Maze #1 EE');
  expect(driver.app.windows()).toHaveLength(1);
});

test('the window’s size, the language and the theme are remembered', async ({ driver }) => {
  const sizeOf = ({ app }) =>
    app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());

  await driver.command('themeDark');
  await driver.command('languageChinese');
  await expect(driver.page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await driver.resize(900, 640);
  await expect.poll(() => sizeOf(driver)).toEqual([900, 640]);
  await Promise.all([driver.app.waitForEvent('close'), driver.command('quit')]);

  const again = await Driver.launch({ folder: driver.folder });
  try {
    await expect(again.page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    await expect(again.page.locator('html')).toHaveCSS('color-scheme', 'dark');
    expect(await sizeOf(again)).toEqual([900, 640]);
  } finally {
    await again.app.close();
  }
});
