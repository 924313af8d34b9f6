import { flipsOf, mirror, rotate } from '../../grid/edits';
import { areaOf, captionOf, findSymbol, type Grid } from '../../grid/grid';
import type { Puzzle } from '../../puzzle';
import { describeMoves } from '../common';
import { addRingRoad, clearField, flipSign } from './edits';
import { examples } from './examples';
import { formats } from './format';
import { GOAL, rules, say, START } from './rules';

const TRANSFORMS = { rotate, mirror, clear: clearField, border: addRingRoad };

export const puzzle: Puzzle<Grid, number, undefined> = {
  id: 'minefield',
  aim: 'cheapest',
  rules,
  formats,
  lacks: (field) =>
    [START, GOAL]
      .filter((end) => findSymbol(field, end) < 0)
      .map((end) => say('lacksEnd', { end })),
  size: areaOf,
  caption: captionOf,
  describeCost: describeMoves,
  starter: { rows: ['A-+-+-', '-+-+-+', '+-+-+-', '-+-+-+', '+-+-+-', '-+-+-B'] },
  examples,
  transforms: ['rotate', 'mirror', 'clear', 'border'],
  transform: (field, how) => TRANSFORMS[how](field),
  flips: (field) => flipsOf(field, flipSign),
};
