import AxeBuilder from '@axe-core/playwright';
import { PUZZLE_IDS } from '../src/core/puzzles/ids';
import { expect, test } from './testing/fixture';

/** A field where every step is allowed, so that there are very many paths. */
function chequerboard(side) {
  const cells = Array.from(
    { length: side * side },
    (_, cell) => '+-'[(Math.floor(cell / side) + (cell % side)) % 2],
  );
  const row = (_, index) =>
    cells
      .with(0, 'A')
      .with(-1, 'B')
      .slice(index * side, (index + 1) * side)
      .join(' ');
  return `${side}\n${Array.from({ length: side }, row).join('\n')}\n`;
}

const choose = ({ page }, name) =>
  page.getByRole('combobox', { name: 'Method' }).last().selectOption(name);

/** All that the view shows of a step: its words, and the pixels of its canvases. */
const shown = ({ page }) =>
  page.locator('main').evaluate((main) => ({
    text: main.innerText,
    pictures: [...main.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL()),
  }));

async function expectAccessible({ page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('every puzzle is searched to its end', async ({ driver }) => {
  test.slow();
  for (const id of PUZZLE_IDS) {
    await driver.openPuzzle(id);
    await driver.showView('search');
    await expect(driver.byId('search-outcome')).toHaveClass(/good/);
    await driver.command('toEnd');
    await expect(driver.byId('step-sentence')).toContainText('The goal is reached');
    await expect(driver.byId('pseudocode').locator('[aria-current]')).toContainText('is the goal');
    await expect(driver.byId('notice')).toHaveCount(0);
  }
});

test('stepping back restores the view, and the tree shows any node', async ({ driver }) => {
  const { page } = driver;
  await driver.openText('minefield', chequerboard(4));
  await driver.showView('search');
  await expect(driver.byId('search-outcome')).toHaveText('6 moves');
  await driver.byId('scrubber').fill('3');
  await expect(driver.byId('step-sentence')).toContainText('“→” leads to a new state');
  await expect(driver.byId('frontier-head').getByRole('button')).toHaveText([/↓/, /→/]);
  const before = await shown(driver);

  await driver.byId('scrubber').fill('50');
  expect(await shown(driver)).not.toEqual(before);
  await driver.byId('scrubber').fill('4');
  await driver.command('stepBack');
  await expect.poll(() => shown(driver)).toEqual(before);

  const tree = driver.byId('search-tree');
  await driver.command('toEnd');
  const { width, height } = await tree.boundingBox();
  await tree.click({ position: { x: width / 2, y: 12 + (height - 24) / 14 } });
  await expect(driver.byId('step-sentence')).toContainText('A node at depth 0');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(driver.byId('step-sentence')).toContainText('depth 1, reached in step 3');
  await expectAccessible(driver);
  await page.getByRole('button', { name: 'Go to that step' }).click();
  await expect(driver.byId('position')).toHaveText(/^\s*3 \//);
});

test('a hopeless search runs visibly, can be cancelled, and ends at its limit', async ({
  driver,
}) => {
  test.slow();
  const outcome = driver.byId('search-outcome');
  await driver.openText('minefield', chequerboard(7));
  await driver.showView('search');
  await choose(driver, 'backtracking');
  await driver.page.getByRole('checkbox', { name: 'Cut longer paths' }).uncheck();
  await expect(driver.byId('search-cap')).toContainText('Only the first 1,500,000');
  await driver.page.getByRole('button', { name: 'Cancel search' }).click();
  await expect(outcome).toHaveText('Cancelled');

  await driver.page.getByRole('button', { name: 'Search again' }).click();
  await expect(outcome).toHaveText('Searching…');
  await expect(driver.byId('position')).toHaveText(/^\s*[1-9]/);
  await expect(outcome).toHaveText('Limit reached', { timeout: 90_000 });
  await expect(driver.byId('search-cap')).toContainText(/of 2\d,\d{3},\d{3} steps/);
});

test('a race and the table agree on the counts', async ({ driver }) => {
  const { page } = driver;
  await driver.resize(1024, 700);
  await driver.command('themeDark');
  await driver.openPuzzle('eight');
  await driver.showView('search');
  await driver.command('search-race');
  await choose(driver, 'a-star');
  await expect(driver.byId('search-outcome')).toHaveText(['19 moves', '19 moves']);
  await driver.byId('scrubber').fill('5000');
  await expect(page.getByText('Done at step')).toHaveCount(1);
  await expectAccessible(driver);
  await driver.command('toEnd');
  await expect(page.getByText('Done at step')).toHaveCount(2);
  const expanded = await driver.byId('count-expanded').locator('.now').allInnerTexts();

  await driver.command('search-table');
  await expect(driver.byId('search-outcome')).toHaveText(Array(9).fill('19 moves'));
  await expect(page.getByRole('row', { name: /^Breadth-first/ })).toContainText(expanded[0]);
  await expect(page.getByRole('row', { name: /^A\* Manhattan/ })).toContainText(expanded[1]);
  await expectAccessible(driver);

  await page.getByRole('button', { name: 'IDA* Linear conflict' }).click();
  await expect(driver.byId('lesson')).toContainText('Linear conflict');
  await driver.command('languageChinese');
  await expect(driver.byId('lesson')).toContainText('线性冲突');
  await expectAccessible(driver);
});
