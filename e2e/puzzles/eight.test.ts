import { expect, test } from '../testing/fixture';
import { describeJourney } from '../testing/journey';

describeJourney('eight', {
  before: { input: '1 2 3 4 x 5 8 7 6\n', output: 'unsolvable\n' },
  edit: (driver) => driver.drag([0.5, 2.5], [1.5, 2.5]),
  after: { input: '1 2 3 4 x 5 7 8 6\n', output: 'rd\n' },
  firstMove: (driver) => driver.click([2.5, 1.5]),
});

test('eight: grows to 4×4, and is edited by keyboard', async ({ driver }) => {
  const { keyboard } = driver.page;
  await driver.openText('eight', '1 2 3 4 5 6 7 x 8\n');
  await driver.page.getByLabel('Side', { exact: true }).fill('4');
  await keyboard.press('Enter');
  await expect.poll(() => driver.judgeText()).toContain('12 13 14 x 15');
  await expect(driver.byId('output')).toHaveText('r');

  await driver.byId('stage').focus();
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'Enter']) await keyboard.press(key);
  await expect.poll(() => driver.judgeText()).toMatch(/^2 1 3 4/);
  await expect(driver.byId('output')).toHaveText('unsolvable');
});
