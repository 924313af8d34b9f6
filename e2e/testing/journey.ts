import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixture';

async function playToTheEnd(driver) {
  await driver.showView('solution');
  await driver.page.getByRole('combobox', { name: 'Speed' }).selectOption('30');
  await expect(driver.byId('position')).toHaveText(/^\s*([1-9][\d,]*) \/ \1\s*$/);
}

async function followHints(driver) {
  const remark = driver.byId('play-remark');
  const hint = driver.page.locator('[data-command=hint]');
  while (await hint.isEnabled()) {
    await hint.click();
    await expect(remark).toContainText('The best move is');
    await hint.click();
    await expect(remark).not.toContainText('The best move is');
  }
  await expect(remark).toContainText('Solved');
}

/**
 * What every puzzle must let a user do. `before` and `after` are `{ input, output }`, exactly as
 * exported; `edit(driver)` turns one into the other with the mouse. `after` is solvable in a few
 * moves, and `firstMove(driver)` makes one of its best first moves with the mouse.
 */
export function describeJourney(id, { before, edit, after, firstMove }) {
  test(`${id}: edit, watch, export, reopen and play`, async ({ driver }) => {
    await driver.openText(id, before.input);
    await expect(driver.byId('output')).toHaveText(before.output);
    await edit(driver);
    await expect(driver.byId('output')).toHaveText(after.output);
    await playToTheEnd(driver);

    const stem = join(driver.folder, 'exported');
    await driver.answerDialogsWith(`${stem}.in`);
    await driver.command('exportFiles');
    await expect(driver.byId('notice').last()).toContainText('Wrote 2 files');
    expect(readFileSync(`${stem}.in`, 'utf8')).toBe(after.input);
    expect(readFileSync(`${stem}.out`, 'utf8')).toBe(after.output);

    await driver.open(`${stem}.in`);
    await expect(driver.page).toHaveTitle(/^exported/);
    await expect(driver.byId('output')).toHaveText(after.output);

    await driver.showView('play');
    await firstMove(driver);
    await expect(driver.byId('moves').getByRole('button')).toHaveCount(1);
    await followHints(driver);
  });
}
