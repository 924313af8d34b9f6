import { describeJourney } from '../testing/journey';

describeJourney('minefield', {
  before: { input: '4\nA + + +\n+ + + +\n+ + + +\n+ + + B\n', output: '-1\n' },
  async edit(driver) {
    await driver.click([2.5, 0.5]);
    await driver.drag([3.5, 3.5], [3.5, 1.5]);
  },
  after: { input: '4\nA + - +\n+ + + B\n+ + + +\n+ + + -\n', output: '4\n' },
  firstMove: (driver) => driver.click([1.5, 0.5]),
});
