import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from './testing/fixture';
import { corridor, corridors, ROOM } from './testing/mazes';

const notice = (driver, words) => driver.byId('notice').filter({ hasText: words });

test('a tie is asked about, a choice is changed with one click, and bad input changes nothing', async ({
  driver,
}) => {
  await driver.open(driver.file('tie.in', '1\n4 3\n'));
  await expect(driver.page.getByRole('dialog').locator('canvas')).toHaveCount(2);
  await driver.page
    .getByRole('dialog')
    .getByRole('button', { name: /Catch That Cow/ })
    .click();
  await expect(driver.byId('output')).toHaveText('1');
  await driver.page.getByRole('button', { name: /Read as .*Knight/ }).click();
  await expect(driver.byId('output')).toContainText('A1B3C1');

  await driver.open(driver.file('bad.in', '2 4\nSB.T\n..?.\n0 0\n'));
  await expect(notice(driver, 'bad.in: line 3, column 3: expected one of')).toBeVisible();
  const newer = '{"searchlight": 99}';
  await driver.open(driver.file('newer.searchlight', newer));
  await expect(notice(driver, 'needs a newer Searchlight')).toBeVisible();
  await expect(driver.byId('output')).toContainText('A1B3C1');

  await driver.open(driver.file('padded.in', 'AB\n***\n'));
  await driver.page.getByRole('button', { name: 'Use the other reading' }).click();
  await expect.poll(() => driver.judgeText()).toBe(' AB\n***\n');
});

test('a dropped zip opens as tests, and a wrong stored answer is flagged', async ({ driver }) => {
  const files = {
    '1.in': corridors(1, 2),
    '1.out': 'Maze #1\nE\n\nMaze #2\nEEE\n\n',
    '../2.in': corridors(3),
    '../2.ans': 'Maze #1\nEEE\n',
  };
  const zip = driver.file(
    'data.zip',
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
    ),
  );
  const session = await driver.page.context().newCDPSession(driver.page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 400,
      y: 300,
      data: { items: [], files: [zip], dragOperationsMask: 1 },
    });
  }
  await expect(driver.byId('case-answer')).toHaveText(['3', '1', '2']);
  await expect(driver.byId('stored-wrong')).toHaveCount(1);
  await driver.byId('case').last().click();
  await expect(driver.byId('stored-fault')).toContainText('move 3 pushes the box out of the maze');
});

test('names stay text, and a one-case judge gets numbered files', async ({ driver }) => {
  const names = ['<img src=x onerror=alert(1)>', '../../x'];
  await driver.openText('catch-that-cow', '5 17\n9 2\n');
  for (const [index, name] of names.entries()) {
    await driver.byId('case').nth(index).dblclick();
    await driver.page.keyboard.type(name);
  }
  await expect(driver.byId('case-name')).toHaveText(names);
  const out = join(driver.folder, 'deep', 'out');
  mkdirSync(out, { recursive: true });
  await driver.answerDialogsWith(out);
  await driver.command('exportFiles');
  await expect(notice(driver, 'Wrote 4 files')).toBeVisible();
  const written = readdirSync(out).map((name) => [name, readFileSync(join(out, name), 'utf8')]);
  expect(written).toEqual([
    ['01.in', '5 17\n'],
    ['01.out', '4\n'],
    ['02.in', '9 2\n'],
    ['02.out', '7\n'],
  ]);
});

test('saving keeps drafts, survives a failure, and asks before overwriting another program’s change', async ({
  driver,
}) => {
  const home = join(driver.folder, 'home');
  const path = join(home, 'lesson.searchlight');
  const rows = () => JSON.parse(readFileSync(path, 'utf8')).tests[0].cases[0].board.rows;
  await driver.openText('pushing-boxes', ROOM);
  await driver.drag([5.1, 3.1], [4.1, 2.1]);
  await expect(driver.page).toHaveTitle(/^●/);

  // A file where the folder should be fails for every user, root included.
  writeFileSync(home, '');
  await driver.answerDialogsWith(path);
  await driver.command('save');
  await expect(notice(driver, 'Could not save')).toContainText(/folder/);
  await expect(driver.page).toHaveTitle(/^●/);
  rmSync(home);
  await driver.command('save');
  await expect(driver.page).toHaveTitle('lesson – Searchlight');
  expect(rows()).toEqual(['....', 'SB..']);

  await driver.click([3.5, 0.5]);
  await driver.page.evaluate(() =>
    [1, 2].forEach(() => dispatchEvent(new KeyboardEvent('keydown', { key: 's', ctrlKey: true }))),
  );
  await expect(driver.page).toHaveTitle('lesson – Searchlight');
  await driver.click([3.5, 0.5]);
  await driver.command('save');
  await expect.poll(() => rows()[0]).toBe('....');
  await expect(driver.page).toHaveTitle('lesson – Searchlight');

  writeFileSync(path, readFileSync(path, 'utf8').replace('....', '####'));
  await driver.click([0.5, 0.5]);
  await driver.command('save');
  await expect(driver.page.getByRole('dialog')).toContainText('Another program has changed lesson');
  expect(rows()[0]).toBe('####');
  await driver.page.getByRole('button', { name: 'Overwrite it' }).click();
  await expect(driver.page).toHaveTitle('lesson – Searchlight');
  expect(rows()[0]).toBe('#...');

  await driver.command('startPage');
  await expect(driver.byId('unsaved')).toHaveCount(0);
  await driver.byId('recent').first().click();
  await expect(driver.byId('case-answer')).toHaveText('draft');
});

test('a file of 10,000 cases opens, and its last case has its answer', async ({ driver }) => {
  const cases = Array.from({ length: 10_000 }, (_, index) => corridor(1 + (index % 17)));
  await driver.open(driver.file('many.in', `${cases.join('')}0 0\n`));
  await expect(driver.byId('case-count')).toHaveText('10,000');
  await driver.byId('cases').evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(
    driver.byId('case').filter({ hasText: 'Case 10000' }).getByTestId('case-answer'),
  ).toHaveText('4');
  expect(await driver.byId('case').count()).toBeLessThan(40);
});

test('a suite gives way to another puzzle’s, or to none, from every view', async ({ driver }) => {
  for (const view of ['play', 'solution', 'search', 'judge', 'edit']) {
    await driver.openPuzzle('pushing-boxes');
    await driver.showView(view);
    await driver.open(driver.file('frogs.in', '*WB\nBW*\n'));
    await expect(driver.byId('puzzle-name')).toHaveText('Frog Cups');
    await driver.command('startPage');
    await expect(driver.byId('recent')).toHaveCount(1);
  }
});
