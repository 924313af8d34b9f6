import { describeJourney } from '../testing/journey';

describeJourney('prime-path', {
  before: { input: '1\n1033 1733\n', output: '1\n' },
  async edit(driver) {
    // The goal's last wheel goes two notches on, to 1735; the offer above it is 1741.
    await driver.drag([1.68, 6.8], [1.68, 8]);
    await driver.click([1.1, 8.65]);
  },
  after: { input: '1\n1033 1741\n', output: '4\n' },
  firstMove: (driver) => driver.click([-0.56, 6.13]),
});
