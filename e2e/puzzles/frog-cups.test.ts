import { describeJourney } from '../testing/journey';

describeJourney('frog-cups', {
  before: { input: 'W*WB\nW*WB\n', output: '0\n' },
  async edit(driver) {
    await driver.drag([0.5, 0], [1.5, 0]);
    await driver.page.getByRole('button', { name: 'Add a black frog' }).click();
    await driver.drag([1.5, 2.3], [4.5, 2.3]);
    await driver.drag([1.5, 2.3], [2.5, 2.3]);
  },
  after: { input: '*WWBB\nWWBB*\n', output: '2\n' },
  firstMove: (driver) => driver.click([2.5, 0]),
});
