import { mostSpots, PaddedGrid } from '../../grid/padded';
import { BOX, FLOOR, LONGEST_SIDE, PLAYER, ROCK, TARGET } from './rules';

export const MOST_SPOTS = mostSpots(LONGEST_SIDE);

/** The bytes of `floor`. Only `OPEN` has its lowest bit set. */
export const FRAME = 0;
export const OPEN = 1;
export const SOLID = 2;

/** The maze being solved. All parts of the solver read it. */
export const floor = new PaddedGrid(LONGEST_SIDE, {
  [ROCK]: SOLID,
  [FLOOR]: OPEN,
  [PLAYER]: OPEN,
  [BOX]: OPEN,
  [TARGET]: OPEN,
});
