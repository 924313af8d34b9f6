import { expect, test } from './testing/fixture';
import { corridors, ENDLESS, ROOM } from './testing/mazes';

const text = (driver) => expect.poll(() => driver.judgeText());

test('a gesture is one step of undo, misses no cell, and Escape cancels it', async ({ driver }) => {
  const { mouse, keyboard } = driver.page;
  await driver.openText('pushing-boxes', ROOM);
  await driver.drag([0.5, 0.5], [4.5, 0.5], 1);
  await text(driver).toBe('3 5\n#####\nSB..T\n.....\n0 0\n');
  await keyboard.press('Control+z');
  await text(driver).toBe(ROOM);

  await mouse.move(...(await driver.onScreen([0.5, 2.5])));
  await mouse.down();
  await text(driver).toContain('#....');
  await keyboard.press('Escape');
  await mouse.up();
  await text(driver).toBe(ROOM);
  await keyboard.press('Control+y');
  await text(driver).toContain('#####');

  await driver.drag([5.1, 3.1], [4.1, 2.1]);
  await expect(driver.byId('answer-detail')).toHaveText('The maze has no target (T).');

  const camera = await driver.byId('stage').getAttribute('data-camera');
  await mouse.wheel(0, -300);
  await expect(driver.byId('stage')).not.toHaveAttribute('data-camera', camera);
  await keyboard.press('0');
  await expect(driver.byId('stage')).toHaveAttribute('data-camera', camera);
});

test('text and board keep in step, and text that does not read is kept', async ({ driver }) => {
  const { keyboard } = driver.page;
  await driver.openText('pushing-boxes', ROOM);
  await driver.byId('judge-text').locator('.cm-line').nth(2).click();
  await keyboard.press('Backspace');
  await keyboard.type('?');
  await expect(driver.byId('text-problem')).toContainText('Line 3, column 5');
  await expect(driver.byId('judge-text').locator('.problem')).toHaveText('?');
  await expect(driver.byId('output')).toContainText('EEE');

  await expect(driver.byId('case-answer')).toHaveText('draft');
  await driver.command('exportFiles');
  await expect(driver.byId('notice').last()).toContainText('Case 1 is incomplete');

  await driver.command('newCase');
  await driver.byId('case').first().click();
  await text(driver).toContain('SB..?');
  await driver.byId('judge-text').locator('.cm-line').nth(2).click();
  for (let count = 0; count < 2; count++) await keyboard.press('Backspace');
  await keyboard.type('T.');
  await expect(driver.byId('answer')).toHaveText('2 pushes, 2 moves');

  await driver.app.evaluate(
    ({ clipboard }, pasted) => clipboard.writeText(pasted),
    `样例输入\n${corridors(7, 8)}`,
  );
  await driver.byId('stage').focus();
  await keyboard.press('Control+v');
  await expect(driver.byId('case-answer')).toHaveText(['2', '7', '8', /\d/]);
  await driver.command('copyOutput');
  await expect
    .poll(() => driver.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^Maze #1\r?\nEEEEEEE(\r?\n){2}$/);
});

test('cases are arranged, and every step is undone', async ({ driver }) => {
  const answers = driver.byId('case-answer');
  await driver.openText('pushing-boxes', corridors(3, 1, 2, 1));
  await driver.command('findDuplicates');
  await driver.command('delete');
  await expect(answers).toHaveText(['3', '1', '2']);
  await driver.command('sortByAnswer');
  await expect(answers).toHaveText(['1', '2', '3']);
  await driver
    .byId('case')
    .nth(2)
    .dragTo(driver.byId('case').first(), { targetPosition: { x: 60, y: 5 } });
  await expect(answers).toHaveText(['3', '1', '2']);
  await driver
    .byId('case')
    .nth(1)
    .click({ modifiers: ['Shift'] });
  await driver.command('duplicate');
  await driver.command('group');
  await expect(driver.byId('test')).toHaveText([/opened\s*3/, /Test 2\s*2/]);

  await driver.command('generate');
  await driver.page.getByRole('button', { name: 'Add 10 cases' }).click();
  await expect(driver.byId('case-count')).toHaveText('15');
  for (let step = 0; step < 6; step++) await driver.page.keyboard.press('Control+z');
  await expect(answers).toHaveText(['3', '1', '2', '1']);
  await expect(driver.page).toHaveTitle('opened – Searchlight');
});

test('Make it harder is live, stops when told, and is one step of undo', async ({ driver }) => {
  await driver.openText('pushing-boxes', ROOM);
  await driver.command('harder');
  await expect(driver.byId('answer')).toHaveText(/^([4-9]|\d\d) pushes/);
  await driver.page.getByRole('button', { name: 'Stop', exact: true }).click();
  await driver.command('undo');
  await text(driver).toBe(ROOM);
});

test('play explains an illegal move, and names the move that lost', async ({ driver }) => {
  const remark = driver.byId('play-remark');
  await driver.openText('pushing-boxes', '3 5\n.....\nSB...\n...T.\n0 0\n');
  await driver.showView('play');
  await expect(driver.byId('stage')).toBeFocused();
  await expect(driver.byId('case-answer')).toHaveCount(0);
  for (const key of ['Right', 'Right', 'Right', 'Right'])
    await driver.page.keyboard.press(`Arrow${key}`);
  await expect(remark).toHaveText('That move pushes the box out of the maze.');
  await driver.page.keyboard.press('ArrowUp');
  await driver.page.keyboard.press('h');
  await expect(remark).toContainText('Move 3 (E) lost it');
  await driver.page.keyboard.press('Control+z');
  await expect(driver.byId('play-cost')).toHaveText('3 pushes, 3 moves');
  await driver.showView('edit');
  await driver.showView('play');
  await expect(driver.byId('play-cost')).toHaveText('3 pushes, 3 moves');
  await driver.command('hideAnswers');
  await expect(driver.byId('play-best')).toHaveText('Best: 3 pushes, 5 moves');
});

test('a long search shows its bound, can be cancelled, and never answers for another board', async ({
  driver,
}) => {
  await driver.openPuzzle('eight');
  await driver.open(driver.file('hard.in', `${ENDLESS}1 2 3 4 5 6 7 8 9 10 11 12 13 14 x 15\n`));
  await expect(driver.byId('answer-detail')).toContainText('at least');
  await driver.page.getByRole('button', { name: 'Stop solving' }).click();
  await expect(driver.byId('answer')).toHaveText('No answer yet');
  await expect(driver.byId('output')).toHaveCount(0);
  await driver.page.getByRole('button', { name: 'Search longer' }).click();
  await driver.byId('case').nth(1).click();
  await expect(driver.byId('output')).toHaveText('r');
  await expect(driver.byId('beyond')).toBeVisible();
});
