import { describeJourney } from '../testing/journey';

describeJourney('card-swap', {
  before: { input: '* A\n**B\n', output: '17\n' },
  edit: (driver) => driver.drag([2.5, 1.5], [0.5, 0.5]),
  after: { input: 'B A\n***\n', output: '12\n' },
  firstMove: (driver) => driver.click([0.5, 0.5]),
});
