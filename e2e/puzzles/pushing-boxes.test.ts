import { describeJourney } from '../testing/journey';

describeJourney('pushing-boxes', {
  before: { input: '2 6\nSB..#T\n......\n0 0\n', output: 'Maze #1\nImpossible.\n\n' },
  async edit(driver) {
    await driver.click([4.5, 0.5]);
    await driver.drag([5.5, 0.5], [4.5, 0.5]);
  },
  after: { input: '2 6\nSB..T.\n......\n0 0\n', output: 'Maze #1\nEEE\n\n' },
  firstMove: (driver) => driver.click([1.5, 0.5]),
});
