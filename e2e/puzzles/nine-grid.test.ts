import { describeJourney } from '../testing/journey';

describeJourney('nine-grid', {
  before: { input: '21345678.\n12345678.\n', output: '-1\n' },
  async edit(driver) {
    await driver.drag([0.5, 0.5], [1.5, 0.5]);
    await driver.drag([6.5, 2.5], [6.5, 1.5]);
    await driver.drag([5.5, 1.5], [6.5, 1.5]);
  },
  after: { input: '12345678.\n1234.5786\n', output: '2\n' },
  firstMove: (driver) => driver.click([2.5, 1.5]),
});
