import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { unzipSync } from 'fflate';
import { Driver } from './testing/driver.js';
import { expect, test } from './testing/fixture';

const PROGRAMS = join(import.meta.dirname, '..', 'src', 'engine', 'judging', 'testing', 'programs');
const SLOW = { timeout: 45_000 };

async function choose(driver, id, ...paths) {
  await driver.openPuzzle(id);
  await driver.showView('judge');
  await driver.answerDialogsWith(...paths);
  await driver.command('chooseProgram');
}

async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

test('goes from a faulty source file to the shrunk board', async ({ driver }) => {
  await choose(driver, 'pushing-boxes', join(PROGRAMS, 'pushing-boxes.c'));
  await driver.page.locator('[data-command=stress]:enabled').press('Enter');
  await expect(driver.byId('judge-status')).toContainText('added it to the suite', SLOW);
  await expect(driver.byId('verdict')).toContainText(/Wrong answer.*pushes where/);
  await expect(driver.byId('printed-path')).toContainText(/move \d+ goes wrong/, SLOW);

  const input = await driver.byId('run-input').textContent();
  const [rows, columns] = input.split(/\s/).map(Number);
  expect(rows * columns).toBeLessThanOrEqual(49);
  const board = driver.byId('right-path').getByTestId('stage');
  await expect(board).toHaveAccessibleName(new RegExp(`${rows} × ${columns}`));
  await expectAccessible(driver);
  await driver.command('themeDark');
  await expectAccessible(driver);

  await driver.showView('edit');
  await expect.poll(async () => input.startsWith((await driver.judgeText()).trim())).toBe(true);
});

test('runs several programs on the suite, and again when one is saved', async ({ driver }) => {
  const faulty = readFileSync(join(PROGRAMS, 'minefield.c'), 'utf8');
  const paths = [driver.file('first.c', faulty), driver.file('我的 程序.c', 'nonsense')];
  await choose(driver, 'minefield', ...paths);
  await driver.command('runSuite');
  await expect(driver.byId('verdict')).toContainText('Compile error', SLOW);
  const cells = (name) => driver.byId('verdict-table').getByRole('button', { name });
  await expect(cells(/^first\.c.*Wrong answer/).first()).toBeVisible();

  driver.file('我的 程序.c', faulty.replace('steps[goal]);', 'steps[goal] ? steps[goal] : -1);'));
  await expect(driver.byId('judge-status')).toContainText('Accepted', SLOW);
  await cells(/^first\.c.*Wrong answer/)
    .first()
    .click();
  await expect(driver.byId('verdict')).toContainText('Says 0, but there is no solution');
});

test('judges pasted output and source, names a missing compiler, and exports', async ({
  driver,
}) => {
  const { page } = driver;
  await driver.openText('pushing-boxes', '1 4\nSB#T\n0 0\n');
  await driver.showView('judge');
  await driver.command('checkOutput');
  await page.getByRole('dialog').getByRole('textbox').fill('Maze #1\nE\n');
  await page.getByRole('button', { name: 'Check', exact: true }).click();
  await expect(driver.byId('verdict')).toContainText('Move 1 pushes the box into rock');

  await driver.command('pasteSource');
  await page.getByLabel('Source code').fill('console.log("Maze #1\\nImpossible.")');
  await page.getByRole('dialog').getByRole('combobox').selectOption('javascript');
  await page.getByRole('button', { name: 'Add the program' }).click();
  await driver.command('runSuite');
  await expect(driver.byId('verdict')).toContainText('Accepted', SLOW);

  await driver.command('compilers');
  await page.getByLabel('JavaScript', { exact: true }).fill('no-such-node');
  await page.keyboard.press('Enter');
  await expect(page.locator('#found-javascript')).toHaveText('Not found');
  await expectAccessible(driver);
  await page.getByRole('button', { name: 'Done' }).click();
  await driver.command('runSuite');
  await expect(page.getByText('no-such-node was not found').first()).toBeVisible();

  const zip = join(driver.folder, 'data.zip');
  await driver.answerDialogsWith(zip);
  await driver.command('exportForHost');
  await page.getByLabel('Luogu').check();
  await page.getByRole('button', { name: 'Export…', exact: true }).click();
  await expect.poll(() => existsSync(zip)).toBe(true);
  expect(Object.keys(unzipSync(readFileSync(zip)))).toEqual(['01.in', '01.out', 'checker.cpp']);
});

test('ends a running program on quitting', async () => {
  const driver = await Driver.launch();
  const pidFile = join(driver.folder, 'pid');
  const source = `require('fs').writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));
    setTimeout(() => {}, 60_000);`;
  await driver.openText('pushing-boxes', '1 3\nSBT\n0 0\n');
  await driver.showView('judge');
  await driver.answerDialogsWith(driver.file('sleeps.cjs', source));
  await driver.command('chooseProgram');
  await driver.page.getByLabel('Time limit').fill('60');
  await driver.page.locator('[data-command=runSuite]').click();
  const pid = () => existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8'));
  await expect.poll(pid, SLOW).toBeTruthy();
  await driver.app.close();
  await expect(() => expect(() => process.kill(pid(), 0)).toThrow()).toPass({ timeout: 10_000 });
  rmSync(driver.folder, { recursive: true, force: true });
});
