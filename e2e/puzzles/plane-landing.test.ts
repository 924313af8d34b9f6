import { describeJourney } from '../testing/journey';

/** The chart gives these cases 20 units of time in a width of 11. */
const at = (time, row) => [(time * 11) / 20, row + 0.5];

describeJourney('plane-landing', {
  before: { input: '1\n3\n0 4 8\n2 2 6\n10 4 4\n', output: 'NO\n' },
  async edit(driver) {
    await driver.drag(at(4, 0), at(8, 0));
    await driver.drag(at(12, 2), at(14, 2));
  },
  after: { input: '1\n3\n0 8 8\n2 2 6\n12 4 4\n', output: 'YES\n' },
  firstMove: (driver) => driver.click(at(3, 1)),
});
