import type { Example } from '../../puzzle';
import { sample } from '../common';
import { say, type Airport } from './rules';

export const airportOf = (...rows: [number, number, number][]): Airport => ({
  planes: rows.map(([arrival, fuel, landing]) => ({ arrival, fuel, landing })),
});

export const examples = (): Example<Airport>[] => [
  {
    name: say('rushHour'),
    note: say('rushHourNote'),
    board: airportOf([0, 26, 9], [2, 4, 6], [6, 8, 8], [12, 32, 10], [22, 10, 5], [30, 8, 7]),
  },
  sample(airportOf([0, 100, 10], [10, 10, 10], [0, 2, 20])),
  {
    name: say('emptyRunway'),
    note: say('emptyRunwayNote'),
    board: airportOf([0, 12, 10], [3, 2, 6]),
  },
  {
    name: say('oneTooMany'),
    note: say('oneTooManyNote'),
    board: airportOf([0, 15, 10], [2, 14, 10], [4, 13, 10]),
  },
  {
    name: say('perfectFit'),
    note: say('perfectFitNote'),
    board: airportOf(
      [0, 33, 9],
      [0, 34, 8],
      [0, 35, 7],
      [0, 36, 6],
      [0, 37, 5],
      [0, 39, 3],
      [19, 0, 4],
    ),
  },
];
