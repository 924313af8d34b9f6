import { AxeBuilder } from '@axe-core/playwright';
import { Random } from '../src/core/design/random';
import { PUZZLE_IDS } from '../src/core/puzzles/ids';
import { expect, test } from './testing/fixture';
import { ROOM } from './testing/mazes';

const VIEWS = ['edit', 'play', 'solution', 'search', 'judge'];

async function expectAccessible({ page }, where) {
  // Electron cannot open the second page that axe otherwise works in.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      where,
    )
    .toEqual([]);
}

/** Controls that reach past the window, or past the column that they are in, with no way to scroll to them. */
function clippedControls() {
  const scrolls = (element) =>
    element &&
    (/auto|scroll/.test(getComputedStyle(element).overflow) || scrolls(element.parentElement));
  return [...document.querySelectorAll('button, input, select, h1, h2, strong')]
    .filter((control) => control.checkVisibility() && !scrolls(control.parentElement))
    .filter((control) => {
      const box = control.getBoundingClientRect();
      const room = (
        control.closest('main, section, header') ?? document.body
      ).getBoundingClientRect();
      return (
        box.left < room.left - 1 ||
        box.right > Math.min(room.right, innerWidth) + 1 ||
        box.bottom > innerHeight + 1
      );
    })
    .map((control) => control.outerHTML.slice(0, 160));
}

test('axe finds nothing serious in any view or dialog, in either theme', async ({ driver }) => {
  test.slow();
  await driver.page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [theme, language] of [
    ['themeLight', 'languageEnglish'],
    ['themeDark', 'languageChinese'],
  ]) {
    await driver.command(theme);
    await driver.command(language);
    await expectAccessible(driver, `start page, ${theme}`);
    await driver.openPuzzle('pushing-boxes');
    await driver.command('group');
    for (const view of VIEWS) {
      await driver.showView(view);
      await expectAccessible(driver, `${view}, ${theme}`);
    }
    await driver.showView('edit');
    for (const dialog of ['about', 'generate', 'palette', 'shortcuts']) {
      await driver.command(dialog);
      await expect(driver.page.getByRole('dialog')).toBeVisible();
      await expectAccessible(driver, `${dialog}, ${theme}`);
      await driver.page.keyboard.press('Escape');
    }
    await driver.command('startPage');
  }
});

test('nothing clips at 1024×700, or on a full HD screen at 200%, in either language', async ({
  driver,
}) => {
  test.slow();
  await driver.page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [language, width, height] of [
    ['languageEnglish', 1024, 700],
    ['languageChinese', 1024, 700],
    ['languageEnglish', 960, 500],
    ['languageChinese', 960, 500],
  ]) {
    await driver.command(language);
    await driver.resize(width, height);
    await expect.poll(() => driver.page.evaluate(() => outerHeight)).toBe(height);
    for (const id of PUZZLE_IDS) {
      await driver.openPuzzle(id);
      for (const view of id === 'pushing-boxes' || id === 'eight' ? VIEWS.toReversed() : ['edit']) {
        await driver.showView(view);
        expect
          .soft(await driver.page.evaluate(clippedControls), `${id} ${view} ${language} ${width}`)
          .toEqual([]);
      }
    }
  }
});

test('the keyboard alone edits, finds commands and plays, and each step is announced', async ({
  driver,
}) => {
  const press = async (keys) => {
    for (const key of keys.split(' ')) await driver.page.keyboard.press(key);
  };
  await driver.page.emulateMedia({ reducedMotion: 'reduce' });
  await driver.openText('pushing-boxes', ROOM);
  await expect(driver.byId('stage')).toHaveAccessibleName('Pushing Boxes board, 3 × 5');
  await driver.byId('stage').focus();
  await press('ArrowRight Enter ArrowDown ArrowRight');
  await expect(driver.byId('announcement')).toHaveText('Box, row 2, column 2');
  await press('Enter ArrowRight Enter');
  await expect.poll(() => driver.judgeText()).toContain('#....\nS.B.T');

  await press('Control+k');
  await driver.page.keyboard.type('solut');
  await press('Enter');
  await expect(driver.byId('position')).toHaveText('0 / 3');
  await press('ArrowRight ArrowRight');
  await expect(driver.byId('announcement')).toHaveText('Move 2: E');
  await press('Home');
  await driver.byId('moves').getByRole('button').last().click();
  await expect(driver.byId('position')).toHaveText('3 / 3');
});

test('the keyboard alone changes and plays every puzzle', async ({ driver }) => {
  test.slow();
  const { keyboard } = driver.page;
  const random = new Random(1);
  const keys = 'ArrowRight ArrowRight ArrowDown ArrowLeft ArrowUp Enter Enter'.split(' ');
  async function pressUntil(isDone, what) {
    await driver.byId('stage').focus();
    for (let count = 0; count < 200 && !(await isDone()); count++)
      await keyboard.press(random.pick(keys));
    expect.soft(await isDone(), what).toBe(true);
  }
  for (const id of PUZZLE_IDS) {
    await driver.openPuzzle(id);
    await driver.showView('play');
    await pressUntil(
      async () => (await driver.byId('moves').getByRole('button').count()) > 0,
      `play ${id}`,
    );
    await driver.showView('edit');
    await pressUntil(async () => (await driver.page.title()).startsWith('●'), `edit ${id}`);
  }
});
