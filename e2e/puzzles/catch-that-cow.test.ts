import { describeJourney } from '../testing/journey';

describeJourney('catch-that-cow', {
  before: { input: '5 17\n', output: '4\n' },
  async edit(driver) {
    await driver.drag([17, 2], [12, 2]);
    await driver.drag([5, -1.5], [3, -1.5]);
  },
  after: { input: '3 12\n', output: '2\n' },
  firstMove: (driver) => driver.click([6, 0]),
});
