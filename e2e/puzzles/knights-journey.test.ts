import { describeJourney } from '../testing/journey';

describeJourney('knights-journey', {
  before: { input: '1\n3 3\n', output: 'Scenario #1:\nimpossible\n\n' },
  edit: (driver) => driver.drag([3.09, 3.09], [3.09, 4.09]),
  after: { input: '1\n4 3\n', output: 'Scenario #1:\nA1B3C1A2B4C2A3B1C3A4B2C4\n\n' },
  firstMove: (driver) => driver.click([0.5, 0.5]),
});
