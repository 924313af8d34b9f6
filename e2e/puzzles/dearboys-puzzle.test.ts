import { describeJourney } from '../testing/journey';

describeJourney('dearboys-puzzle', {
  before: { input: '2 4\nAB**\nBA**\n0 0\n', output: 'no\n' },
  async edit(driver) {
    await driver.page.locator('[data-tool=B]').click();
    await driver.drag([2.5, 0.5], [3.5, 0.5]);
    await driver.page.locator('[data-tool="*"]').click();
    await driver.click([0.5, 1.5]);
    await driver.click([3.5, 0.5]);
  },
  after: { input: '2 4\nABB*\n*A**\n0 0\n', output: 'yes\n' },
  async firstMove(driver) {
    await driver.click([0.5, 0.5]);
    await driver.click([1.5, 1.5]);
  },
});
